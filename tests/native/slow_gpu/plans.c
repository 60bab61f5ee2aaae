/*
 * cuFFT's plans, which hold a work area of their data's size and transform nothing.
 */

#include <stdatomic.h>
#include <unistd.h>

#include "cufft.h"
#include "slow_gpu.h"

static CUdeviceptr work_areas[64];
static atomic_bool has_tables[64];

static void upload_tables(void *flag)
{
    usleep(50000);
    *(atomic_bool *)flag = true;
}

cufftResult cufftGetVersion(int *version)
{
    *version = 12000;
    return CUFFT_SUCCESS;
}

cufftResult cufftPlan1d(cufftHandle *plan, int nx, cufftType type, int batch)
{
    static int count;

    *plan = ++count;
    enqueue(LEGACY, (struct work){upload_tables, &has_tables[*plan]});
    return cuMemAlloc_v2(&work_areas[*plan], sizeof(cufftComplex) * nx * batch) ? CUFFT_INTERNAL_ERROR : CUFFT_SUCCESS;
}

cufftResult cufftPlanMany(cufftHandle *plan, int rank, int *n, int *inembed, int istride, int idist, int *onembed,
                          int ostride, int odist, cufftType type, int batch)
{
    return rank == 1 ? cufftPlan1d(plan, *n, type, batch) : CUFFT_NOT_SUPPORTED;
}

cufftResult cufftGetSize(cufftHandle plan, size_t *workSize)
{
    *workSize = allocation_at((void *)work_areas[plan]).size;
    return CUFFT_SUCCESS;
}

/* As if on a non-blocking stream. */
cufftResult cufftExecC2C(cufftHandle plan, cufftComplex *idata, cufftComplex *odata, int direction)
{
    return has_tables[plan] ? CUFFT_SUCCESS : CUFFT_EXEC_FAILED;
}

cufftResult cufftDestroy(cufftHandle plan)
{
    return cuMemFree_v2(work_areas[plan]) ? CUFFT_INVALID_PLAN : CUFFT_SUCCESS;
}
