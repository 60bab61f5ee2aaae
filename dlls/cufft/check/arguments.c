/*
 * The checker: the rules for a plan's shape, and for the memory that a transform is given.
 */

#include "api/watch/faults.h"
#include "check.h"

#include "../backend.h"
#define REPORT(rule, request, ...) ((request)->findings++, report(rule, site_of(request), __VA_ARGS__))

static void check_embed(struct request *request, const struct shape *shape, const struct side *side, const char *name)
{
    struct layout layout = shape_layout(shape, side, false);

    for (int i = 1; i < shape->rank; i++)
        if (side->embed[i] < layout.count[i])
            REPORT(RULE_SMALL_EMBED, request, "%s[%d] is %lld, and must hold %lld elements; rows will overlap", name, i,
                   side->embed[i], layout.count[i]);
}

void check_shape(struct request *request)
{
    const struct shape *shape = request->shape;

    for (int i = 0; i < shape->rank; i++)
    {
        if (shape->n[i] > 0) continue;
        REPORT(RULE_BAD_SIZE, request, "size %d of %d is %lld; each must be 1 or more", i + 1, shape->rank,
               shape->n[i]);
        return;
    }
    if (shape->batch < 1) REPORT(RULE_BAD_SIZE, request, "batch is %lld; it must be 1 or more", shape->batch);
    if (shape->batch < 1 || !shape->is_advanced) return;
    check_embed(request, shape, &shape->input, "inembed");
    check_embed(request, shape, &shape->output, "onembed");
}

enum reach
{
    REACH_UNKNOWN,
    REACH_NONE,
    REACH_LIMITED,
};

/* The driver knows every allocation, whichever runtime made it. */
static enum reach bytes_left(const void *pointer, size_t *left)
{
    CUpointer_attribute wanted[] = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
                                    CU_POINTER_ATTRIBUTE_RANGE_SIZE};
    int type = 0, reaches_any_memory = false;
    CUdeviceptr start = 0;
    size_t size = 0;

    if (driver()->cuPointerGetAttributes(ARRAY_SIZE(wanted), wanted, (void *[]){&type, &start, &size},
                                         device_pointer(pointer)))
        return REACH_UNKNOWN;
    *left = type ? start + size - device_pointer(pointer) : 0;
    if (type) return size ? REACH_LIMITED : REACH_UNKNOWN;
    driver()->cuDeviceGetAttribute(&reaches_any_memory, CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS, 0);
    return reaches_any_memory && platform_is_readable(pointer, 1) ? REACH_UNKNOWN : REACH_NONE;
}

bool is_in_reach(const void *data, size_t size)
{
    size_t left;
    enum reach reach = data ? bytes_left(data, &left) : REACH_NONE;

    return reach == REACH_LIMITED ? left >= size : reach == REACH_UNKNOWN && platform_is_readable(data, size);
}

struct buffer
{
    const char *name;
    const char *data;
    size_t needed;
    size_t unpadded; /* of the real side in place, or 0 */
};

static void check_buffer(struct request *request, struct buffer buffer, size_t alignment)
{
    size_t left = 0;
    enum reach reach = buffer.data ? bytes_left(buffer.data, &left) : REACH_UNKNOWN;

    if (!buffer.data) REPORT(RULE_NULL_POINTER, request, "%s is NULL; it must be device memory", buffer.name);
    if ((uintptr_t)buffer.data % alignment)
        REPORT(RULE_UNALIGNED, request, "%s is %p; even real data must be aligned like the complex type, to %zu bytes",
               buffer.name, buffer.data, alignment);
    if (reach == REACH_NONE)
        REPORT(RULE_UNREACHABLE, request,
               "%s is %p, which the GPU cannot reach: it is %s; use cudaMalloc or pinned memory", buffer.name,
               buffer.data,
               platform_is_readable(buffer.data, 1) ? "ordinary host memory, or freed" : "freed, or no address at all");
    if (reach != REACH_LIMITED || left >= buffer.needed) return;
    if (buffer.unpadded && left >= buffer.unpadded)
        REPORT(RULE_NO_PADDING, request,
               "%s has %zu bytes, and in place the plan needs %zu; pad each real row of n to 2 * (n / 2 + 1)",
               buffer.name, left, buffer.needed);
    else
        REPORT(RULE_SHORT_BUFFER, request, "%s (%p) has %zu bytes left in its allocation, and the plan needs %zu",
               buffer.name, buffer.data, left, buffer.needed);
}

bool has_gaps(const struct shape *shape, const struct side *side)
{
    struct shape basic = *shape;

    basic.is_advanced = false;
    return shape_layout(shape, side, false).bytes != shape_layout(&basic, side, false).bytes;
}

static void check_buffers(struct request *request, const struct shape *shape)
{
    const struct side *real = is_real(shape->input.type)    ? &shape->input
                              : is_real(shape->output.type) ? &shape->output
                                                            : NULL;
    struct buffer input = {request->call->function->params[1].name, request->arguments->input,
                           shape_layout(shape, &shape->input, false).bytes};
    struct buffer output = {request->call->function->params[2].name, request->arguments->output,
                            shape_layout(shape, &shape->output, false).bytes};
    size_t alignment = element_size(real == &shape->input ? shape->output.type : shape->input.type);
    uintptr_t from = (uintptr_t)input.data, to = (uintptr_t)output.data;

    if (from == to)
    {
        /* The padded real side is never larger than the spectrum. */
        if (output.needed > input.needed) input.needed = output.needed;
        input.unpadded = real ? shape_layout(shape, real, false).bytes : 0;
        check_buffer(request, input, alignment);
        return;
    }
    check_buffer(request, input, alignment);
    check_buffer(request, output, alignment);

    /* Strided arrays may lie in each other's gaps. */
    if (from && to && (from < to ? to - from < input.needed : from - to < output.needed) &&
        !has_gaps(shape, &shape->input) && !has_gaps(shape, &shape->output))
        REPORT(
            RULE_OVERLAP, request,
            "the %zu bytes of input at %p and the %zu of output at %p overlap; they must be apart, or start together",
            input.needed, input.data, output.needed, output.data);
}

size_t work_size(struct plan *plan)
{
    size_t size = 0;

    if (!plan->asked_work_size && !backend_work_size(plan, &size)) plan->asked_work_size = size + 1;
    return plan->asked_work_size ? plan->asked_work_size - 1 : 0;
}

static void check_work_area(struct request *request, struct plan *plan)
{
    size_t needed, left = 0;

    if (!plan->is_without_auto_allocation && !plan->has_own_work_area) return;
    if (!(needed = work_size(plan))) return;
    if (!plan->work_area)
        REPORT(RULE_NO_WORK_AREA, request, "plan %d needs a work area of %zu bytes and has none; call cufftSetWorkArea",
               handle_of(plan), needed);
    else if (bytes_left(plan->work_area, &left) != REACH_UNKNOWN && left < needed)
        REPORT(RULE_SHORT_WORK_AREA, request,
               "the work area at %p has %zu bytes of device memory, and plan %d needs %zu", plan->work_area, left,
               handle_of(plan), needed);
}

static void check_context(struct request *request, const struct plan *plan)
{
    CUcontext current;

    if (!plan->context.id || !(current = current_context())) return;
    if (current != plan->context.handle)
        REPORT(RULE_WRONG_CONTEXT, request,
               "plan %d was made in context %p, and the current one is %p; a plan runs only in its own",
               handle_of(plan), (void *)plan->context.handle, (void *)current);
    else if (context_has_ended(&plan->context) && !lasting_error())
        REPORT(RULE_DEVICE_RESET, request, "plan %d was made before its device was reset; make it again",
               handle_of(plan));
}

void check_transform(struct request *request)
{
    struct plan *plan = request->plan;
    int type = (int)shape_type(&plan->shape);

    if (!shape_is_sound(&plan->shape) || plan->has_several_gpus) return;
    if (request->call->function->transform_type && request->call->function->transform_type != type)
        REPORT(RULE_WRONG_TYPE, request, "plan %d is for %s; the function must match the plan's type", handle_of(plan),
               constant_name(&type_cufftType, type) ?: "16-bit data");
    check_context(request, plan);
    check_work_area(request, plan);
    /* A callback finds its data where it likes. */
    if (plan->has_callback) return;
    check_buffers(request, &plan->shape);
    check_ignored_layout(request);
    if (!request->findings) check_spectrum_length(request);
}
