/*
 * The driver, for our own use: the native one, or on the cpu backend the one that nvcuda.dll plays.
 */

#include "driver_calls.h"

#include <dlfcn.h>
#include <stdatomic.h>

#include "library_choice.h"
#include "core/description.h"
#include "core/lock.h"
#include "core/log.h"
#include "core/settings.h"

static void *(*_Atomic find_function)(const char *name);
static struct driver functions;

static CUresult missing_function(void)
{
    return CUDA_ERROR_NO_DEVICE;
}

static void *find_native(const char *name)
{
    return host_driver() ? dlsym(host_driver(), name) : NULL;
}

static void connect_to_cpu_driver(void)
{
    static const CUuuid id = CPU_DRIVER_TABLE_ID;
    CUresult(WIN64_ABI * get_table)(const void **, const CUuuid *) = platform_import("nvcuda.dll", "cuGetExportTable");
    const void *table;

    if (get_table && !get_table(&table, &id))
        find_function = ((const struct cpu_driver_table *)table)->find;
    else
        ERR_ONCE("the cpu backend needs wine-cufft's nvcuda.dll, and %s; copy ours beside %s",
                 get_table ? "another one was found first" : "there is none", this_dll.name);
}

static void *find_or_missing(const char *name)
{
    void *function = (find_function ? find_function : find_native)(name);

    return function ? function : (void *)missing_function;
}

static void bind_functions(void)
{
#define BIND(name) functions.name = find_or_missing(#name);
    DRIVER_FUNCTIONS(BIND)
#undef BIND
}

const struct driver *driver(void)
{
    static struct once once = ONCE_INITIALIZER;

    if (once.is_done) return &functions;
    /* Loading a DLL takes Wine's loader lock, so it stays outside ours. */
    if (settings.backend == BACKEND_CPU) connect_to_cpu_driver();
    if (!run_once(&once, bind_functions)) bind_functions();
    return &functions;
}

void *driver_find(const char *name, void *_Atomic *remembered)
{
    if (!atomic_load(remembered) && driver()) atomic_store(remembered, find_or_missing(name));
    return atomic_load(remembered);
}

CUcontext current_context(void)
{
    CUcontext context = NULL;

    return driver()->cuCtxGetCurrent(&context) ? NULL : context;
}

CUresult driver_ensure_context(CUcontext *context)
{
    unsigned long long id;
    CUresult result;

    if (!driver()->cuCtxGetCurrent(context) && *context && !driver()->cuCtxGetId(*context, &id)) return CUDA_SUCCESS;
    if ((result = driver()->cuInit(0)) || (result = driver()->cuDevicePrimaryCtxRetain(context, 0))) return result;
    return driver()->cuCtxSetCurrent(*context);
}

struct pointer_facts pointer_facts(CUdeviceptr address)
{
    CUpointer_attribute questions[] = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_IS_MANAGED,
                                       CU_POINTER_ATTRIBUTE_CONTEXT, CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL};
    struct pointer_facts facts = {0};
    void *answers[] = {&facts.type, &facts.is_managed, &facts.context, &facts.device};

    return driver()->cuPointerGetAttributes(ARRAY_SIZE(answers), questions, answers, address)
               ? (struct pointer_facts){0}
               : facts;
}
