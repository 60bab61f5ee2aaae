/*
 * The encoder's table of functions. The program gets ours in the places where the driver has put its own.
 */

#include "core/lock.h"
#include "core/log.h"
#include "nvenc_functions.h"

/* The version fills the first slot. */
union table
{
    NV_ENCODE_API_FUNCTION_LIST list;
    entry_point slots[sizeof(NV_ENCODE_API_FUNCTION_LIST) / sizeof(entry_point)];
};

static bool has_slot(const struct function *function)
{
    return function->slot;
}

const struct hooks this_hooks = {.adapts = has_slot};

static WIN64_ABI NVENCSTATUS refuse_unknown_function(void)
{
    ERR_ONCE("the program has called a function of the encoder's table that is newer than this DLL; "
             "update wine-cufft");
    return NV_ENC_ERR_UNIMPLEMENTED;
}

/* Parts of one program may ask for different versions, and a call does not tell from whose table it comes. */
static bool agrees_with_earlier(const union table *native)
{
    for (unsigned int id = 0; id < FUNCTION_COUNT; id++)
    {
        entry_point found = has_slot(&this_api.functions[id]) ? native->slots[this_api.functions[id].slot] : NULL;

        if (found && listed.entries[id] && listed.entries[id] != found) return false;
    }
    return true;
}

static NVENCSTATUS keep_functions(const union table *native)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    bool agrees;

    if (!lock_acquire(&lock)) return NV_ENC_ERR_GENERIC;
    agrees = agrees_with_earlier(native);
    for (unsigned int id = 0; agrees && id < FUNCTION_COUNT; id++)
        if (has_slot(&this_api.functions[id]) && !listed.entries[id])
            listed.entries[id] = native->slots[this_api.functions[id].slot];
    lock_release(&lock);

    if (agrees) return NV_ENC_SUCCESS;
    ERR_ONCE("NvEncodeAPICreateInstance: not supported: this process already uses another version of the API, for "
             "which the driver has other functions");
    return NV_ENC_ERR_INVALID_VERSION;
}

static entry_point ours_for(unsigned int slot)
{
    for (unsigned int id = 0; id < FUNCTION_COUNT; id++)
        if (this_api.functions[id].slot == slot) return this_exports[id];
    return (entry_point)refuse_unknown_function;
}

/* The driver knows how long each version's table is, so we write only where it has. */
NVENCSTATUS wrap_NvEncodeAPICreateInstance(const union functions *native, NV_ENCODE_API_FUNCTION_LIST *functionList)
{
    union table table = {0};
    NVENCSTATUS status;

    if (!functionList) return native->NvEncodeAPICreateInstance(NULL);
    table.list.version = functionList->version;
    if ((status = native->NvEncodeAPICreateInstance(&table.list)) || (status = keep_functions(&table))) return status;
    for (unsigned int slot = 1; slot < ARRAY_SIZE(table.slots); slot++)
        if (table.slots[slot]) ((union table *)functionList)->slots[slot] = ours_for(slot);
    return NV_ENC_SUCCESS;
}
