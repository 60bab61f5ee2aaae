/*
 * cuGetExportTable. NVIDIA's tables hold SysV functions of undocumented signatures, which a Windows program must never
 * be given. We have two tables of our own: one for our other DLLs, and one for CUDA 13's loader.
 */

#include <limits.h>
#include <string.h>

#include "api/observe.h"
#include "native/driver_calls.h"
#include "core/log.h"
#include "nvcuda_functions.h"
#include "core/settings.h"
#include "win/names.h"

#define ID_OF_GET_PROC_ADDRESS 508

static const CUuuid cpu_driver_id = CPU_DRIVER_TABLE_ID;
static const CUuuid loader_id = {"\xdd\x9e\x98\xa4\xf4\x10\x48\x44\x99\xb0\xe2\xae\xb7\xb4\x32\xb5"};
/* NVRTC asks for this one, and compiles as well without it. */
static const CUuuid optional_id = {"\xda\x91\x51\xd3\x3a\xe6\xcc\x41\xa5\xc0\x4f\x26\xd5\x33\xe3\x28"};

static void *find_cpu_function(const char *name)
{
    for (unsigned int id = 0; id < FUNCTION_COUNT; id++)
        if (!strcmp(this_api.functions[id].name, name)) return (void *)this_tables.cpu[id];
    return NULL;
}

/* On Windows, the runtime that the loader asks for is a part of the driver. */
static NOINLINE CUresult find_runtime(const char *name, void **get_function)
{
    static const cudaFunctionRequest itself = {sizeof(itself), ID_OF_GET_PROC_ADDRESS, 0, RELEASE(13, 0)};
    void *(WIN64_ABI * find)(const cudaFunctionRequest *request);
    struct text line = {0};

    if (!name || !get_function) return CUDA_ERROR_INVALID_VALUE;
    *get_function = NULL;
    if (strcasecmp(name, LOADER_RUNTIME_NAME) != 0)
    {
        text_add_quoted(&line, name);
        ERR_ONCE("the program asks the driver for its library %s, which we do not have; " FULL_DRIVER_REMEDY,
                 line.data);
    }
    else if ((find = platform_import_ours(LOADER_STAND_IN_NAME, "__cudaGetProcAddress")))
        *get_function = find(&itself);
    else
        ERR_ONCE("a program for CUDA 13 needs our " LOADER_STAND_IN_NAME
                 ", which is not there; put it beside our other "
                 "DLLs, as 'wine-cufft install' does");
    return *get_function ? CUDA_SUCCESS : CUDA_ERROR_NOT_FOUND;
}

static WIN64_ABI CUresult load_runtime(const char *name, void **get_function, void **module)
{
    /* Our DLLs stay loaded, so the loader gets nothing to unload. */
    if (module) *module = NULL;
    return find_runtime(name, get_function);
}

static WIN64_ABI CUresult unload_runtime(void *module)
{
    return module ? CUDA_ERROR_INVALID_HANDLE : CUDA_SUCCESS;
}

static const void *find_table(const CUuuid *id)
{
    static const struct cpu_driver_table cpu_driver = {find_cpu_function};
    static const struct
    {
        size_t size;
        CUresult(WIN64_ABI *load)(const char *name, void **get_function, void **module);
        CUresult(WIN64_ABI *unload)(void *module);
    } loader = {sizeof(loader), load_runtime, unload_runtime};

    if (!memcmp(id, &loader_id, sizeof(*id))) return &loader;
    return settings.backend == BACKEND_CPU && !memcmp(id, &cpu_driver_id, sizeof(*id)) ? &cpu_driver : NULL;
}

static void explain_refusal(const void *caller)
{
    struct text line = {0};
    char module[MODULE_NAME_SIZE];

    if (!platform_first_complaint(caller)) return;
    if (!platform_explain_runtime(caller, &line))
    {
        platform_find_module(caller, module);
        text_add_foreign(&line, module);
        text_add(&line, " asks for the driver's private tables, which we do not have; " FULL_DRIVER_REMEDY);
    }
    ERR("cuGetExportTable: %s", line.data);
}

CUresult wrap_cuGetExportTable(const union functions *native, const void **ppExportTable, const CUuuid *pExportTableId)
{
    if (!ppExportTable || !pExportTableId) return CUDA_ERROR_INVALID_VALUE;
    if ((*ppExportTable = find_table(pExportTableId))) return CUDA_SUCCESS;
    if (memcmp(pExportTableId, &optional_id, sizeof(optional_id)) != 0) explain_refusal(call_caller());
    return CUDA_ERROR_NOT_SUPPORTED;
}
