/*
 * A session's completion events, and the order in which they are due.
 */

#include "completions.h"

#include "core/lock.h"
#include "events.h"

struct completion
{
    void *handle; /* the program's */
    void *event;
    const void *output; /* of its latest work */
};

static struct handle_table sessions = HANDLE_TABLE_INITIALIZER;
/* This spares a program with no events the search. */
static atomic_bool is_any_made;

static void free_completion(struct completion *completion)
{
    event_close(completion->event);
    free(completion);
}

static void destroy(struct object *object)
{
    struct completions *completions = (struct completions *)object;

    FOR_EACH (struct completion, completion, &completions->registered)
        free_completion(completion);
    list_clear(&completions->registered);
    list_clear(&completions->awaited);
    pthread_mutex_destroy(&completions->lock);
}

struct completions *completions_find(void *encoder)
{
    return is_any_made ? table_get(&sessions, (uintptr_t)encoder) : NULL;
}

struct completions *completions_make(void *encoder)
{
    struct completions *completions = completions_find(encoder);

    if (completions || !(completions = object_new(sizeof(*completions), (uintptr_t)encoder, destroy)))
        return completions;
    pthread_mutex_init(&completions->lock, NULL);
    is_any_made = true;
    /* If another thread comes first, its record serves. */
    table_add(&sessions, completions);
    return completions_find(encoder);
}

struct completions *completions_take(void *encoder)
{
    return table_take(&sessions, (uintptr_t)encoder);
}

void completions_put_back(struct completions *completions)
{
    table_add(&sessions, completions);
}

static struct completion *find_registered(const struct completions *completions, const void *handle)
{
    FOR_EACH (struct completion, completion, &completions->registered)
        if (completion->handle == handle) return completion;
    return NULL;
}

/* A handle that is registered again may stand for another event by now. */
static NVENCSTATUS add_registered(struct completions *completions, void *handle, void *event)
{
    struct completion *completion = find_registered(completions, handle);

    if (completion)
        event_close(completion->event);
    else if (!(completion = calloc(1, sizeof(*completion))) || !list_add(&completions->registered, completion))
    {
        free(completion);
        return NV_ENC_ERR_OUT_OF_MEMORY;
    }
    completion->handle = handle;
    completion->event = event;
    return NV_ENC_SUCCESS;
}

NVENCSTATUS completions_register(struct completions *completions, void *handle)
{
    NVENCSTATUS status = NV_ENC_ERR_GENERIC;
    void *event = event_open(handle);

    if (!event) return NV_ENC_ERR_INVALID_EVENT;
    if (lock_acquire(&completions->lock))
    {
        status = add_registered(completions, handle, event);
        lock_release(&completions->lock);
    }
    if (status) event_close(event);
    return status;
}

NVENCSTATUS completions_unregister(struct completions *completions, void *handle)
{
    struct completion *completion;

    if (!lock_acquire(&completions->lock)) return NV_ENC_ERR_GENERIC;
    completion = find_registered(completions, handle);
    list_remove(&completions->registered, completion);
    while (list_remove(&completions->awaited, completion))
        continue;
    lock_release(&completions->lock);

    if (!completion) return NV_ENC_ERR_EVENT_NOT_REGISTERD;
    free_completion(completion);
    return NV_ENC_SUCCESS;
}

NVENCSTATUS completions_await(struct completions *completions, void *handle, void *output)
{
    struct completion *completion;
    NVENCSTATUS status = NV_ENC_SUCCESS;

    if (!handle) return NV_ENC_ERR_INVALID_EVENT;
    if (!lock_acquire(&completions->lock)) return NV_ENC_ERR_GENERIC;
    if (!(completion = find_registered(completions, handle)))
        status = NV_ENC_ERR_EVENT_NOT_REGISTERD;
    else if (!list_add(&completions->awaited, completion))
        status = NV_ENC_ERR_OUT_OF_MEMORY;
    else
        completion->output = output;
    lock_release(&completions->lock);
    return status;
}

static void set_all_but(struct list *awaited, size_t kept_back)
{
    while (awaited->count > kept_back)
    {
        struct completion *oldest = awaited->items[0];

        list_remove(awaited, oldest);
        event_set(oldest->event);
    }
}

void completions_settle(struct completions *completions, void *handle, NVENCSTATUS status, size_t kept_back)
{
    struct list *awaited = &completions->awaited;
    struct completion *newest;

    if (!lock_acquire(&completions->lock)) return;
    newest = awaited->count ? awaited->items[awaited->count - 1] : NULL;
    if (newest && newest->handle == handle)
    {
        if (status && status != NV_ENC_ERR_NEED_MORE_INPUT)
            awaited->count--;
        else if (status || kept_back)
            event_reset(newest->event); /* it may still be set from earlier work */
    }
    if (!status) set_all_but(awaited, kept_back);
    lock_release(&completions->lock);
}

bool completions_awaits(struct completions *completions, const void *output)
{
    bool is_awaited = false;

    if (!lock_acquire(&completions->lock)) return false;
    FOR_EACH (struct completion, completion, &completions->awaited)
        is_awaited |= completion->output == output;
    lock_release(&completions->lock);
    return is_awaited;
}
