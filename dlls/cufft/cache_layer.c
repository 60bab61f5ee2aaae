/*
 * The plan cache, as the lowest layer. To those in front of it, it is a cuFFT whose handles are not issued again.
 *
 * A plan is kept only if we know how to make it like new: any call that is not handled by name here rules that out.
 */

#include <dlfcn.h>

#include "cache.h"
#include "cufft_functions.h"
#include "host.h"
#include "log.h"
#include "registry.h"
#include "settings.h"

/* The backend issues no such handle, so it judges a call on a stale one in its own way. */
#define NO_PLAN 0

/* The driver hands small allocations out from blocks of this size, and a plan can keep one that it once shared. */
#define BLOCK_SIZE (2UL << 20)

struct handle
{
    struct object object;
    struct kept_plan plan;
    CUcontext context; /* of the recipe */
    cudaStream_t stream;
    bool is_planned, has_programs_work_area;
    atomic_bool is_spoiled;
};

static union functions next;
static struct registry handles = REGISTRY_INITIALIZER;

static cufftHandle native_of(const struct handle *handle)
{
    return handle ? handle->plan.native : NO_PLAN;
}

/* Ends a call that took a reference, or tried to. */
static cufftResult finish(struct handle *handle, cufftResult result, bool leaves_plan_reusable)
{
    if (handle && (result || !leaves_plan_reusable)) handle->is_spoiled = true;
    object_release(handle);
    return result;
}

static bool changes_nothing(unsigned int id)
{
    return id == FN_cufftExecC2C || id == FN_cufftExecR2C || id == FN_cufftExecC2R || id == FN_cufftExecZ2Z ||
           id == FN_cufftExecD2Z || id == FN_cufftExecZ2D || id == FN_cufftXtExec || id == FN_cufftGetSize ||
           id == FN_cufftGetPlanPropertyInt64;
}

#define PASS_ON(name, params, arguments)                                                                               \
    static cufftResult pass_##name params                                                                              \
    {                                                                                                                  \
        struct handle *handle = registry_get(&handles, plan);                                                          \
                                                                                                                       \
        plan = native_of(handle);                                                                                      \
        return finish(handle, next.name arguments, changes_nothing(FN_##name));                                        \
    }
HANDLE_FUNCTIONS(PASS_ON)

/* Takes the caller's reference, and the backend's plan if that fails. */
static cufftResult issue(struct handle *handle, cufftHandle *output)
{
    cufftHandle native = handle->plan.native;

    if ((*output = registry_issue(&handles, handle))) return CUFFT_SUCCESS;
    next.cufftDestroy(native);
    return CUFFT_ALLOC_FAILED;
}

static cufftResult cached_cufftCreate(cufftHandle *plan)
{
    struct handle *handle = object_new(sizeof(*handle), 0, NULL);
    cufftResult result = handle ? next.cufftCreate(plan ? &handle->plan.native : NULL) : CUFFT_ALLOC_FAILED;

    return result || !plan ? finish(handle, result, false) : issue(handle, plan);
}

/* One call of a planner. The backend is asked not at all, once, or again after the cache was emptied. */
struct planning
{
    struct handle *handle;
    cufftHandle *output; /* the program's, if the call also creates the plan */
    size_t *work_size;   /* the program's, otherwise */
    bool is_reusable;
    int tries;
    size_t free_before;
    cufftResult result;
};

static void describe(struct recipe *recipe, unsigned int planner, const struct shape *shape)
{
    const struct side *sides[] = {&shape->input, &shape->output};

    recipe->planner = planner;
    recipe->rank = shape->rank;
    recipe->batch = shape->batch;
    recipe->is_advanced = shape->is_advanced;
    for (size_t side = 0; side < ARRAY_SIZE(sides); side++)
    {
        recipe->sides[side].type = sides[side]->type;
        recipe->sides[side].stride = sides[side]->stride;
        recipe->sides[side].distance = sides[side]->distance;
        for (int i = 0; i < MAX_RANK; i++)
        {
            recipe->n[i] = shape->n[i];
            recipe->sides[side].embed[i] = sides[side]->embed[i];
        }
    }
}

static void prepare(struct planning *planning, unsigned int planner, const struct shape *shape)
{
    struct handle *handle = planning->handle;
    unsigned long long id;

    planning->is_reusable = handle && !handle->is_planned && !handle->is_spoiled && !shape->error &&
                            !shape->has_one_embed && (planning->output || planning->work_size) &&
                            !driver()->cuCtxGetId(NULL, &id);
    if (!planning->is_reusable) return;
    driver()->cuCtxGetCurrent(&handle->context);
    handle->plan.recipe.context_id = (long long)id;
    describe(&handle->plan.recipe, planner, shape);
}

static struct planning begin_new(unsigned int planner, cufftHandle *output, struct shape shape)
{
    struct planning planning = {object_new(sizeof(struct handle), 0, NULL), .output = output};

    prepare(&planning, planner, &shape);
    return planning;
}

static struct planning begin_make(unsigned int planner, cufftHandle plan, struct shape shape, size_t *work_size)
{
    struct planning planning = {registry_get(&handles, plan), .work_size = work_size};

    prepare(&planning, planner, &shape);
    return planning;
}

/* Where the backend stores a new plan. Without one, it refuses the call. */
static cufftHandle *native_output(const struct planning *planning)
{
    return planning->output && planning->handle ? &planning->handle->plan.native : NULL;
}

static bool reuse(struct planning *planning)
{
    struct handle *handle = planning->handle;
    struct kept_plan found = handle->plan;

    if (!cache_take(&found)) return false;
    if (handle->stream && next.cufftSetStream(found.native, handle->stream))
    {
        next.cufftDestroy(found.native);
        return false;
    }
    if (planning->work_size)
    {
        next.cufftDestroy(handle->plan.native);
        *planning->work_size = found.work_size;
    }
    handle->plan = found;
    TRACE("the plan cache has this plan");
    return true;
}

static size_t free_memory(void)
{
    size_t free_bytes = 0, total;

    driver()->cuMemGetInfo_v2(&free_bytes, &total);
    return free_bytes;
}

static bool needs_backend(struct planning *planning)
{
    /* cuFFT gives the second when the work area does not fit. */
    bool lacked_memory = planning->result == CUFFT_ALLOC_FAILED || planning->result == CUFFT_INTERNAL_ERROR;

    if (planning->tries ? planning->tries > 1 || !lacked_memory || !cache_empty()
                        : planning->is_reusable && reuse(planning))
        return false;
    planning->tries++;
    if (planning->is_reusable) planning->free_before = free_memory();
    return true;
}

/* Only the free memory tells of a plan's tables and code, and other threads can change that either way. */
static void weigh(struct planning *planning)
{
    struct kept_plan *plan = &planning->handle->plan;
    size_t free_after = free_memory();

    if (next.cufftGetSize(plan->native, &plan->work_size)) planning->is_reusable = false;
    if (planning->work_size) plan->work_size = *planning->work_size;
    plan->device_bytes = plan->recipe.is_without_work_area ? 0 : plan->work_size;
    if (planning->free_before > free_after + plan->device_bytes)
        plan->device_bytes = planning->free_before - free_after;
    plan->device_bytes += BLOCK_SIZE;
}

static cufftResult end(struct planning *planning)
{
    struct handle *handle = planning->handle;

    if (planning->is_reusable && planning->tries && !planning->result) weigh(planning);
    if (handle && !planning->result) handle->is_planned = true;
    if (!planning->output) return finish(handle, planning->result, planning->is_reusable);

    *planning->output = NO_PLAN;
    if (!handle || planning->result) return finish(handle, handle ? planning->result : CUFFT_ALLOC_FAILED, false);
    handle->is_spoiled = !planning->is_reusable;
    return issue(handle, planning->output);
}

static cufftResult cached_cufftPlan1d(cufftHandle *plan, int nx, cufftType type, int batch)
{
    struct planning planning = begin_new(FN_cufftPlan1d, plan, shape_1d(nx, type, batch));

    while (needs_backend(&planning))
        planning.result = next.cufftPlan1d(native_output(&planning), nx, type, batch);
    return end(&planning);
}

static cufftResult cached_cufftPlan2d(cufftHandle *plan, int nx, int ny, cufftType type)
{
    struct planning planning = begin_new(FN_cufftPlan2d, plan, shape_2d(nx, ny, type));

    while (needs_backend(&planning))
        planning.result = next.cufftPlan2d(native_output(&planning), nx, ny, type);
    return end(&planning);
}

static cufftResult cached_cufftPlan3d(cufftHandle *plan, int nx, int ny, int nz, cufftType type)
{
    struct planning planning = begin_new(FN_cufftPlan3d, plan, shape_3d(nx, ny, nz, type));

    while (needs_backend(&planning))
        planning.result = next.cufftPlan3d(native_output(&planning), nx, ny, nz, type);
    return end(&planning);
}

static cufftResult cached_cufftPlanMany(cufftHandle *plan, int rank, int *n, int *inembed, int istride, int idist,
                                        int *onembed, int ostride, int odist, cufftType type, int batch)
{
    struct planning planning = begin_new(
        FN_cufftPlanMany, plan, shape_many(rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch));

    while (needs_backend(&planning))
        planning.result = next.cufftPlanMany(native_output(&planning), rank, n, inembed, istride, idist, onembed,
                                             ostride, odist, type, batch);
    return end(&planning);
}

static cufftResult cached_cufftMakePlan1d(cufftHandle plan, int nx, cufftType type, int batch, size_t *workSize)
{
    struct planning planning = begin_make(FN_cufftMakePlan1d, plan, shape_1d(nx, type, batch), workSize);

    while (needs_backend(&planning))
        planning.result = next.cufftMakePlan1d(native_of(planning.handle), nx, type, batch, workSize);
    return end(&planning);
}

static cufftResult cached_cufftMakePlan2d(cufftHandle plan, int nx, int ny, cufftType type, size_t *workSize)
{
    struct planning planning = begin_make(FN_cufftMakePlan2d, plan, shape_2d(nx, ny, type), workSize);

    while (needs_backend(&planning))
        planning.result = next.cufftMakePlan2d(native_of(planning.handle), nx, ny, type, workSize);
    return end(&planning);
}

static cufftResult cached_cufftMakePlan3d(cufftHandle plan, int nx, int ny, int nz, cufftType type, size_t *workSize)
{
    struct planning planning = begin_make(FN_cufftMakePlan3d, plan, shape_3d(nx, ny, nz, type), workSize);

    while (needs_backend(&planning))
        planning.result = next.cufftMakePlan3d(native_of(planning.handle), nx, ny, nz, type, workSize);
    return end(&planning);
}

static cufftResult cached_cufftMakePlanMany(cufftHandle plan, int rank, int *n, int *inembed, int istride, int idist,
                                            int *onembed, int ostride, int odist, cufftType type, int batch,
                                            size_t *workSize)
{
    struct shape shape = shape_many(rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch);
    struct planning planning = begin_make(FN_cufftMakePlanMany, plan, shape, workSize);

    while (needs_backend(&planning))
        planning.result = next.cufftMakePlanMany(native_of(planning.handle), rank, n, inembed, istride, idist, onembed,
                                                 ostride, odist, type, batch, workSize);
    return end(&planning);
}

static cufftResult cached_cufftMakePlanMany64(cufftHandle plan, int rank, long long *n, long long *inembed,
                                              long long istride, long long idist, long long *onembed, long long ostride,
                                              long long odist, cufftType type, long long batch, size_t *workSize)
{
    struct shape shape = shape_many64(rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch);
    struct planning planning = begin_make(FN_cufftMakePlanMany64, plan, shape, workSize);

    while (needs_backend(&planning))
        planning.result = next.cufftMakePlanMany64(native_of(planning.handle), rank, n, inembed, istride, idist,
                                                   onembed, ostride, odist, type, batch, workSize);
    return end(&planning);
}

static cufftResult cached_cufftXtMakePlanMany(cufftHandle plan, int rank, long long *n, long long *inembed,
                                              long long istride, long long idist, cudaDataType inputtype,
                                              long long *onembed, long long ostride, long long odist,
                                              cudaDataType outputtype, long long batch, size_t *workSize,
                                              cudaDataType executiontype)
{
    struct shape shape =
        shape_xt(rank, n, inembed, istride, idist, inputtype, onembed, ostride, odist, outputtype, batch);
    struct planning planning = begin_make(FN_cufftXtMakePlanMany, plan, shape, workSize);

    if (planning.is_reusable) planning.handle->plan.recipe.execution_type = executiontype;
    while (needs_backend(&planning))
        planning.result =
            next.cufftXtMakePlanMany(native_of(planning.handle), rank, n, inembed, istride, idist, inputtype, onembed,
                                     ostride, odist, outputtype, batch, workSize, executiontype);
    return end(&planning);
}

static cufftResult cached_cufftSetStream(cufftHandle plan, cudaStream_t stream)
{
    struct handle *handle = registry_get(&handles, plan);

    if (handle) handle->stream = stream;
    return finish(handle, next.cufftSetStream(native_of(handle), stream), true);
}

static cufftResult cached_cufftSetAutoAllocation(cufftHandle plan, int autoAllocate)
{
    struct handle *handle = registry_get(&handles, plan);
    bool is_in_time = handle && !handle->is_planned;

    if (is_in_time) handle->plan.recipe.is_without_work_area = !autoAllocate;
    return finish(handle, next.cufftSetAutoAllocation(native_of(handle), autoAllocate), is_in_time);
}

/* A plan that had its own work area gives that up for good. */
static cufftResult cached_cufftSetWorkArea(cufftHandle plan, void *workArea)
{
    struct handle *handle = registry_get(&handles, plan);
    bool can_be_undone = handle && handle->is_planned && handle->plan.recipe.is_without_work_area;

    if (can_be_undone) handle->has_programs_work_area = true;
    return finish(handle, next.cufftSetWorkArea(native_of(handle), workArea), can_be_undone);
}

static cufftResult cached_cufftSetPlanPropertyInt64(cufftHandle plan, cufftProperty property, long long value)
{
    struct handle *handle = registry_get(&handles, plan);
    bool is_in_recipe = handle && !handle->is_planned && (unsigned int)property < CACHE_PROPERTIES;

    if (is_in_recipe)
    {
        handle->plan.recipe.properties_set |= 1 << property;
        handle->plan.recipe.properties[property] = value;
    }
    return finish(handle, next.cufftSetPlanPropertyInt64(native_of(handle), property, value), is_in_recipe);
}

static bool make_like_new(const struct handle *handle)
{
    return !(handle->stream && next.cufftSetStream(handle->plan.native, NULL)) &&
           !(handle->has_programs_work_area && next.cufftSetWorkArea(handle->plan.native, NULL));
}

/* Destroying such a plan makes the driver read freed memory. */
static bool has_outlived_context(const struct handle *handle)
{
    unsigned long long id;
    CUcontext current;

    if (!handle->context || driver()->cuCtxGetCurrent(&current) || current != handle->context) return false;
    return driver()->cuCtxGetId(NULL, &id) || (long long)id != handle->plan.recipe.context_id;
}

static bool keep(const struct handle *handle)
{
    /* Another reference is a thread that is still inside a call on it. */
    return handle->object.references == 1 && !handle->is_spoiled && make_like_new(handle) && cache_give(&handle->plan);
}

static cufftResult cached_cufftDestroy(cufftHandle plan)
{
    struct handle *handle = registry_take(&handles, plan);

    if (handle && handle->is_planned && (has_outlived_context(handle) || keep(handle)))
        return finish(handle, CUFFT_SUCCESS, true);
    return finish(handle, next.cufftDestroy(plan == CUFFT_PLAN_NULL ? plan : native_of(handle)), true);
}

void cache_add_layer(void)
{
    if (host_driver() && !dlsym(host_driver(), "cuCtxGetId"))
    {
        ERR("WINECUFFT_PLAN_CACHE stays off: this driver has no cuCtxGetId, which tells of a device reset; update it "
            "to one for CUDA 12 or later");
        return;
    }
    next = dispatch;
    cache_start(settings.plan_cache_bytes, next.cufftDestroy);
#define INSTALL(name, params, arguments) dispatch.name = pass_##name;
    HANDLE_FUNCTIONS(INSTALL)
    /* A layer in front serves this one, with the handle that it knows. */
    dispatch.cufftSetCompatibilityMode = next.cufftSetCompatibilityMode;
    dispatch.cufftCreate = cached_cufftCreate;
    dispatch.cufftPlan1d = cached_cufftPlan1d;
    dispatch.cufftPlan2d = cached_cufftPlan2d;
    dispatch.cufftPlan3d = cached_cufftPlan3d;
    dispatch.cufftPlanMany = cached_cufftPlanMany;
    dispatch.cufftMakePlan1d = cached_cufftMakePlan1d;
    dispatch.cufftMakePlan2d = cached_cufftMakePlan2d;
    dispatch.cufftMakePlan3d = cached_cufftMakePlan3d;
    dispatch.cufftMakePlanMany = cached_cufftMakePlanMany;
    dispatch.cufftMakePlanMany64 = cached_cufftMakePlanMany64;
    dispatch.cufftXtMakePlanMany = cached_cufftXtMakePlanMany;
    dispatch.cufftSetStream = cached_cufftSetStream;
    dispatch.cufftSetAutoAllocation = cached_cufftSetAutoAllocation;
    dispatch.cufftSetWorkArea = cached_cufftSetWorkArea;
    dispatch.cufftSetPlanPropertyInt64 = cached_cufftSetPlanPropertyInt64;
    dispatch.cufftDestroy = cached_cufftDestroy;
}
