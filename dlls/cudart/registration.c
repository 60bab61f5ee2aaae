/*
 * Registering kernels, as programs for 10.0 and older do.
 *
 * Today's runtimes use a fat binary only after __cudaRegisterFatBinaryEnd, which those programs may not call. A thread
 * registers each binary in one go, so that is complete when the thread begins another, or uses a kernel or a variable.
 * Another thread cannot tell when it is, until it names the binary, or one of its kernels or variables.
 */

#include <search.h>
#include <stdlib.h>

#include "core/lock.h"
#include "cudart.h"

struct open_binary
{
    struct open_binary *next;
    void **handle;
    unsigned int thread;
    void *symbols; /* a tsearch tree of the host's addresses */
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct open_binary *_Atomic open_binaries;

static int compare_addresses(const void *a, const void *b)
{
    return ((uintptr_t)a > (uintptr_t)b) - ((uintptr_t)a < (uintptr_t)b);
}

static bool holds(const struct open_binary *binary, const void *address)
{
    return address && (address == binary->handle || tfind(address, &binary->symbols, compare_addresses));
}

static void keep_address(void *address)
{
}

/* Takes the binary with this handle off the list, or else those that the use of a symbol shows to be complete, and ends
 * them. */
static void close_binaries(void **handle, const void *symbol)
{
    struct open_binary *kept = NULL;

    if (!open_binaries || !lock_acquire(&lock)) return;
    for (struct open_binary *binary = open_binaries, *next; binary; binary = next)
    {
        next = binary->next;
        if (handle ? binary->handle != handle : binary->thread != platform_thread_id() && !holds(binary, symbol))
        {
            binary->next = kept;
            kept = binary;
            continue;
        }
        /* Under the lock, so that no other thread uses the binary before that. */
        if (!handle) ((const union functions *)this_tables.backend)->__cudaRegisterFatBinaryEnd(binary->handle);
        tdestroy(binary->symbols, keep_address);
        free(binary);
    }
    open_binaries = kept;
    lock_release(&lock);
}

void use_symbol(const void *argument)
{
    close_binaries(NULL, argument);
}

void use_symbol_holder(const void *argument)
{
    if (open_binaries && platform_is_readable(argument, sizeof(void *))) use_symbol(*(const void *const *)argument);
}

bool may_leave_registrations_open(void)
{
    return this_dll.releases.last <= RELEASE(10, 0);
}

void **wrap___cudaRegisterFatBinary(const union functions *native, void *fatCubin)
{
    struct open_binary *binary;
    void **handle;

    close_binaries(NULL, NULL);
    handle = native->__cudaRegisterFatBinary(fatCubin);
    if (!handle || !may_leave_registrations_open() || !lock_acquire(&lock)) return handle;
    if ((binary = malloc(sizeof(*binary))))
    {
        *binary = (struct open_binary){open_binaries, handle, platform_thread_id()};
        open_binaries = binary;
    }
    lock_release(&lock);
    return handle;
}

void wrap___cudaRegisterFatBinaryEnd(const union functions *native, void **fatCubinHandle)
{
    if (fatCubinHandle) close_binaries(fatCubinHandle, NULL);
    native->__cudaRegisterFatBinaryEnd(fatCubinHandle);
}

/* The binary's variables may be about to vanish with their DLL. */
void wrap___cudaUnregisterFatBinary(const union functions *native, void **fatCubinHandle)
{
    textures_forget(fatCubinHandle);
    references_forget(fatCubinHandle);
    native->__cudaUnregisterFatBinary(fatCubinHandle);
}

void note_symbol(void **handle, const void *address)
{
    if (!open_binaries || !lock_acquire(&lock)) return;
    for (struct open_binary *binary = open_binaries; binary; binary = binary->next)
        if (binary->handle == handle) tsearch(address, &binary->symbols, compare_addresses);
    lock_release(&lock);
}

void wrap___cudaRegisterFunction(const union functions *native, void **fatCubinHandle, const char *hostFun,
                                 char *deviceFun, const char *deviceName, int thread_limit, void *tid, void *bid,
                                 dim3 *bDim, dim3 *gDim, int *wSize)
{
    note_symbol(fatCubinHandle, hostFun);
    references_note_kernel(fatCubinHandle, hostFun);
    native->__cudaRegisterFunction(fatCubinHandle, hostFun, deviceFun, deviceName, thread_limit, tid, bid, bDim, gDim,
                                   wSize);
}

/* Old programs pass the size as an int, with garbage above it. No image holds a variable that needs more. */
void wrap___cudaRegisterVar(const union functions *native, void **fatCubinHandle, char *hostVar, char *deviceAddress,
                            const char *deviceName, int ext, size_t size, int constant, int global)
{
    note_symbol(fatCubinHandle, hostVar);
    native->__cudaRegisterVar(fatCubinHandle, hostVar, deviceAddress, deviceName, ext, (uint32_t)size, constant,
                              global);
}

void wrap___cudaRegisterManagedVar(const union functions *native, void **fatCubinHandle, void **hostVarPtrAddress,
                                   char *deviceAddress, const char *deviceName, int ext, size_t size, int constant,
                                   int global)
{
    native->__cudaRegisterManagedVar(fatCubinHandle, hostVarPtrAddress, deviceAddress, deviceName, ext, (uint32_t)size,
                                     constant, global);
}
