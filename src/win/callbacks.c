/*
 * The stubs that stand for the program's callbacks. Native code does not tell when it is done with a callback, so a
 * stub lasts. But there is only one for each function: the callback's data passes through as it is.
 */

#include "callbacks.h"

#include <search.h>
#include <string.h>
#include <sys/mman.h>

#include "core/lock.h"
#include "errands.h"

#define HOST_NODE_TYPE 3
#define PAGE 4096

/* Each lies one page behind its stub. */
struct target
{
    void *function;
    relay *through;
};

/* mov r9, [target.function]; jmp [target.through]; int3... */
static const uint8_t stub_code[sizeof(struct target)] = {0x4c, 0x8b, 0x0d, 0xf9, 0x0f, 0,    0,    0xff,
                                                         0x25, 0xfb, 0x0f, 0,    0,    0xcc, 0xcc, 0xcc};

uintptr_t relay_on_caller(uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d, uintptr_t e, void *function)
{
    return ((errand_function *)function)(a, b, c, d, e);
}

uintptr_t relay_call(uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d, uintptr_t e, void *function)
{
    return errand_run(&(struct errand){(errand_function *)function, {a, b, c, d, e}});
}

uintptr_t relay_stream_callback(uintptr_t stream, uintptr_t status, uintptr_t data, uintptr_t d, uintptr_t e,
                                void *function)
{
    return relay_call(stream, (int)status ? dll_translate_status((int)status) : 0, data, d, e, function);
}

static struct target *map_targets(void)
{
    uint8_t *stubs = mmap(NULL, 2UL * PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    if (stubs == MAP_FAILED) return NULL;
    for (size_t at = 0; at < PAGE; at += sizeof(stub_code))
        memcpy(stubs + at, stub_code, sizeof(stub_code));
    if (!mprotect(stubs, PAGE, PROT_READ | PROT_EXEC)) return (struct target *)(stubs + PAGE);
    munmap(stubs, 2UL * PAGE);
    return NULL;
}

static int compare(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(struct target));
}

static void *stub_for(struct target wanted)
{
    static struct target *spare, *end;
    static void *root;
    struct target **found;

    if (spare == end)
    {
        struct target *more = map_targets();

        if (!more) return NULL;
        spare = more;
        end = more + PAGE / sizeof(*more);
    }
    *spare = wanted;
    if (!(found = tsearch(spare, &root, compare))) return NULL;
    if (*found == spare) spare++;
    return (char *)*found - PAGE;
}

bool callback_replace(void *function_pointer, relay *through)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    void **function = function_pointer, *stub = NULL;

    if (!*function) return true;
    if ((through == relay_on_caller || errands_start()) && lock_acquire(&lock))
    {
        stub = stub_for((struct target){*function, through});
        lock_release(&lock);
    }
    return (*function = stub);
}

/* The stub may be another of our DLLs'. */
unsigned int restore_callback(void *function_pointer, unsigned int status)
{
    char **function = function_pointer;

    if (!status && function && platform_is_readable(*function, sizeof(stub_code)) &&
        !memcmp(*function, stub_code, sizeof(stub_code)))
        *function = ((struct target *)(*function + PAGE))->function;
    return status;
}

unsigned int restore_any_node(void *params, unsigned int status)
{
    struct any_node *node = params;

    return status || node->type != HOST_NODE_TYPE ? status : restore_callback(&node->host.function, status);
}

void *relay_node(struct host_node *copy, const void *params)
{
    if (!params) return NULL;
    *copy = *(const struct host_node *)params;
    callback_replace(&copy->function, relay_call);
    return copy;
}

void *relay_any_node(struct any_node *copy, void *params)
{
    struct any_node *node = params;

    /* Native code writes results into the parameters of some other types. */
    if (!node || node->type != HOST_NODE_TYPE) return params;
    *copy = *node;
    callback_replace(&copy->host.function, relay_call);
    return copy;
}
