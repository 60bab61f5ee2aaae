/*
 * The CUDA driver: errors, and the table through which our other DLLs reach the cpu backend.
 */

#include <string.h>

#include "driver.h"
#include "host.h"
#include "log.h"
#include "nvcuda_functions.h"
#include "settings.h"

static void on_failure(const struct function *function, int result)
{
    /* The explanation initializes the driver, which only cuInit may do. */
    if (api_function_id(function) == FN_cuInit && result != CUDA_ERROR_INVALID_VALUE)
        host_explain_failure(function->name);
}

const struct hooks this_hooks = {.on_failure = on_failure};

/* Programs print these strings unchecked, above all when nothing else works. */
static CUresult get_error_name(CUresult error, const char **name)
{
    if (!name) return CUDA_ERROR_INVALID_VALUE;
    *name = constant_name(&type_CUresult, error);
    return *name ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult wrap_cuGetErrorName(const union functions *native, CUresult error, const char **pStr)
{
    return api_has(FN_cuGetErrorName) ? native->cuGetErrorName(error, pStr) : get_error_name(error, pStr);
}

CUresult wrap_cuGetErrorString(const union functions *native, CUresult error, const char **pStr)
{
    return api_has(FN_cuGetErrorString) ? native->cuGetErrorString(error, pStr) : get_error_name(error, pStr);
}

static void *find_cpu_function(const char *name)
{
    for (unsigned int id = 0; id < FUNCTION_COUNT; id++)
        if (!strcmp(this_api.functions[id].name, name)) return (void *)this_tables.cpu[id];
    return NULL;
}

/* NVIDIA's tables hold SysV functions of undocumented signatures, which a Windows program must never be given. */
CUresult wrap_cuGetExportTable(const union functions *native, const void **ppExportTable, const CUuuid *pExportTableId)
{
    static const struct cpu_driver_table table = {find_cpu_function};
    static const CUuuid id = CPU_DRIVER_TABLE_ID;

    if (!ppExportTable || !pExportTableId) return CUDA_ERROR_INVALID_VALUE;
    *ppExportTable = settings.backend == BACKEND_CPU && !memcmp(pExportTableId, &id, sizeof(id)) ? &table : NULL;
    if (*ppExportTable) return CUDA_SUCCESS;

    ERR_ONCE("cuGetExportTable: not supported: the program has NVIDIA's own runtime, linked statically or as a DLL, "
             "which needs the driver's private tables; use the nvcuda.dll of the nvidia-libs project (SveSop/nvcuda) "
             "in place of this one");
    return CUDA_ERROR_NOT_SUPPORTED;
}
