/*
 * What the driver's parameters are to the watcher of its calls.
 */

#include "api/watch/calls.h"
#include "nvcuda_arguments.h"

const enum part parts_of_arguments[ARG_COUNT] = {
    [ARG_f] = PART_KERNEL,         [ARG_kernel] = PART_KERNEL,  [ARG_hfunc] = PART_KERNEL,
    [ARG_pKernel] = PART_KERNEL,   [ARG_pFunc] = PART_KERNEL,   [ARG_name] = PART_NAME,
    [ARG_hStream] = PART_STREAM,   [ARG_config] = PART_CONFIG,  [ARG_dst] = PART_TARGET,
    [ARG_dstDevice] = PART_TARGET, [ARG_dstHost] = PART_TARGET, [ARG_src] = PART_SOURCE,
    [ARG_srcDevice] = PART_SOURCE, [ARG_srcHost] = PART_SOURCE, [ARG_ByteCount] = PART_BYTES,
    [ARG_size] = PART_BYTES,       [ARG_dptr] = PART_MEMORY,
};
