/*
 * What the runtime's parameters are to the watcher of its calls.
 */

#include "api/watch/calls.h"
#include "cudart_arguments.h"

const enum part parts_of_arguments[ARG_COUNT] = {
    [ARG_func] = PART_KERNEL,          [ARG_kernel] = PART_KERNEL,       [ARG_hostFun] = PART_KERNEL,
    [ARG_entryFuncAddr] = PART_KERNEL, [ARG_symbolPtr] = PART_KERNEL,    [ARG_pKernel] = PART_KERNEL,
    [ARG_kernelPtr] = PART_KERNEL,     [ARG_functionPtr] = PART_KERNEL,  [ARG_name] = PART_NAME,
    [ARG_deviceName] = PART_NAME,      [ARG_stream] = PART_STREAM,       [ARG_hStream] = PART_STREAM,
    [ARG_config] = PART_CONFIG,        [ARG_dst] = PART_TARGET,          [ARG_src] = PART_SOURCE,
    [ARG_count] = PART_BYTES,          [ARG_size] = PART_BYTES,          [ARG_width] = PART_BYTES,
    [ARG_height] = PART_ROWS,          [ARG_dpitch] = PART_TARGET_PITCH, [ARG_spitch] = PART_SOURCE_PITCH,
    [ARG_devPtr] = PART_MEMORY,        [ARG_ptr] = PART_MEMORY,
};
