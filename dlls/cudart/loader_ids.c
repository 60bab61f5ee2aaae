/*
 * Hands our functions to CUDA 13's loader, which asks by number for all that it knows, used or not.
 */

#include "api/observe.h"
#include "cudart.h"
#include "core/log.h"

#define MAX_IDS_KEPT 16

static _Atomic unsigned int unknown_ids[MAX_IDS_KEPT], unknown_count;
static _Atomic int unknown_release;

static void remember_unknown(const cudaFunctionRequest *request)
{
    unsigned int slot;

    unknown_release = request->release;
    for (slot = 0; slot < unknown_count && slot < MAX_IDS_KEPT; slot++)
        if (unknown_ids[slot] == request->id) return;
    if ((slot = unknown_count++) < MAX_IDS_KEPT) unknown_ids[slot] = request->id;
}

static NOINLINE cudaError_t refuse_unknown(void)
{
    struct text ids = {0};

    for (unsigned int slot = 0; slot < unknown_count && slot < MAX_IDS_KEPT; slot++)
        text_printf(&ids, "%s%u", slot ? ", " : "", unknown_ids[slot]);
    ERR_ONCE("the program has called a function of CUDA %d.%d that we do not know (its id is among: %s%s); try a later "
             "wine-cufft, or report this line",
             RELEASE_MAJOR(unknown_release), RELEASE_MINOR(unknown_release), ids.data,
             unknown_count > MAX_IDS_KEPT ? ", ..." : "");
    return api_failure(FN___cudaGetProcAddress, cudaErrorNotSupported);
}

static WIN64_ABI cudaError_t unknown_function(void)
{
    return refuse_unknown();
}

static WIN64_ABI void *find_untraced(const cudaFunctionRequest *request);

static void *find(const cudaFunctionRequest *request, const void *loader)
{
    if (!request || request->size < sizeof(*request)) return NULL;
    if (request->id == this_api.functions[FN___cudaGetProcAddress].loader_id) return (void *)find_untraced;
    if (request->id == this_api.functions[FN_cudaRuntimeGetVersion].loader_id)
        platform_note_runtime_release(loader, request->release);
    /* A later revision of a function has another meaning. */
    for (unsigned int id = 0; id < FUNCTION_COUNT && request->id && !request->revision; id++)
        if (this_api.functions[id].loader_id == request->id) return (void *)this_exports[id];
    remember_unknown(request);
    return (void *)unknown_function;
}

/* nvcuda.dll asks for this form, which keeps the loader's hundreds of requests out of the trace. */
static WIN64_ABI void *find_untraced(const cudaFunctionRequest *request)
{
    return find(request, __builtin_return_address(0));
}

void *wrap___cudaGetProcAddress(const union functions *native, const cudaFunctionRequest *request)
{
    return find(request, call_caller());
}
