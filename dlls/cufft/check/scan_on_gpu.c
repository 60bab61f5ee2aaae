/*
 * Scanning on a GPU. The driver compiles scan.ptx, so building needs no toolkit.
 */

#include "core/embed.h"
#include "scan.h"

#define BLOCK 256
#define MAX_BLOCKS 1024
#define WARP 32
#define PIECE 1024 /* of a row, for one warp */
#define MAP_FOR_DEVICE 2

_Static_assert(sizeof(struct scans) == 488 && sizeof(struct scan_job) == 120 && MAX_LOOKS == 512, "as in scan.ptx");

enum kernel
{
    SCAN,
    COMPARE,
    PUBLISH
};

EMBED_TEXT(scan_ptx, "scan.ptx");

static bool launch(const struct scanner *scanner, enum kernel kernel, uint64_t threads, void **args, CUstream stream)
{
    uint64_t blocks = (threads + BLOCK - 1) / BLOCK;

    return !driver()->cuLaunchKernel(scanner->kernels[kernel], blocks < MAX_BLOCKS ? blocks : MAX_BLOCKS, 1, 1, BLOCK,
                                     1, 1, 0, stream, args, NULL);
}

static bool scan(const struct scanner *scanner, const struct scan_job *job, CUstream stream)
{
    uint64_t length = job->grid.count[GRID_AXES - 1], in_a_row = (length + PIECE - 1) / PIECE;
    uint64_t pieces = grid_size(&job->grid) / length * in_a_row;

    return launch(scanner, SCAN, pieces * WARP, (void *[]){(void *)job, &in_a_row, &pieces}, stream);
}

static bool compare(const struct scanner *scanner, const struct scan_job *job, CUstream stream)
{
    return launch(scanner, COMPARE, job->items, (void *[]){(void *)job}, stream);
}

static bool publish(const struct scanner *scanner, unsigned int index, CUstream stream)
{
    CUdeviceptr from = scanner->sums + index * sizeof(struct scans);
    CUdeviceptr to = scanner->results_for_device + index * sizeof(struct scans);

    return launch(scanner, PUBLISH, BLOCK, (void *[]){&from, &to}, stream);
}

CUresult start_on_gpu(struct scanner *scanner)
{
    static const char *const names[] = {[SCAN] = "scan", [COMPARE] = "compare", [PUBLISH] = "publish"};
    CUmodule module;
    CUresult result = driver()->cuModuleLoadData(&module, scan_ptx);

    for (size_t i = 0; i < ARRAY_SIZE(names) && !result; i++)
        result = driver()->cuModuleGetFunction(&scanner->kernels[i], module, names[i]);
    if (result || (result = driver()->cuModuleGetGlobal_v2(&scanner->sums, NULL, module, "sums")) ||
        (result = driver()->cuMemHostRegister_v2(scanner->results, MAX_LOOKS * sizeof(struct scans), MAP_FOR_DEVICE)) ||
        (result = driver()->cuMemHostGetDevicePointer_v2(&scanner->results_for_device, scanner->results, 0)))
        return result;
    scanner->scan = scan;
    scanner->compare = compare;
    scanner->publish = publish;
    return CUDA_SUCCESS;
}
