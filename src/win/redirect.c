/*
 * Makes a statically linked CUDA runtime jump to our cudart DLL. That must come before any of the module's code runs,
 * since its static initializers register its kernels with the runtime.
 */

#include "redirect.h"

#include <stdlib.h>

#include "core/description.h"
#include "core/environment.h"
#include "modules.h"
#include "names.h"
#include "pe/runtime.h"
#include "pe/version.h"

#define CHANNEL "cudart"

/* jmp [rip], and the address behind it */
static const uint8_t jump[RUNTIME_JUMP_SIZE - sizeof(void *)] = {0xff, 0x25};

static bool needs_windows_kernel(HMODULE driver)
{
    struct pe_image image;

    return memcmp((char *)driver + WINE_MARK_OFFSET, WINE_BUILTIN_MARK, sizeof(WINE_BUILTIN_MARK)) != 0 &&
           open_module(driver, &image) && pe_is_nvidias(&image);
}

/* NVIDIA's runtime works on such a driver as it is. */
static bool has_foreign_driver(void)
{
    HMODULE driver = LoadLibraryA(DRIVER_DLL_NAME);

    if (!driver) return false;
    if (GetProcAddress(driver, "cuInit") && !needs_windows_kernel(driver)) return !is_our_module(driver);
    /* It is of no use, and must not keep the name. */
    FreeLibrary(driver);
    return false;
}

/* Returns our DLL if it can stand in for the whole runtime. Otherwise it adds the cause and the remedy. */
static HMODULE find_stand_in(const struct linked_runtime *runtime, struct text *line)
{
    HMODULE dll;

    if (runtime->doubt.length)
    {
        text_printf(line, "%s; " FULL_DRIVER_REMEDY, runtime->doubt.data);
        return NULL;
    }
    if (!(dll = load_our_dll(runtime->dll)))
    {
        text_printf(line, "our %s is not there; put it beside our other DLLs, as 'wine-cufft install' does",
                    runtime->dll);
        return NULL;
    }
    for (size_t i = 0; i < runtime->count; i++)
    {
        if (GetProcAddress(dll, runtime->functions[i].name)) continue;
        text_printf(line, "our %s lacks %s; " FULL_DRIVER_REMEDY, runtime->dll, runtime->functions[i].name);
        return NULL;
    }
    return dll;
}

static bool write_jumps(uint8_t *base, const struct linked_runtime *runtime, HMODULE dll, struct text *line)
{
    uint8_t *first = base + runtime->functions[0].rva;
    size_t size = base + runtime->functions[runtime->count - 1].rva + RUNTIME_JUMP_SIZE - first;
    DWORD protection;

    if (!VirtualProtect(first, size, PAGE_EXECUTE_READWRITE, &protection))
    {
        text_printf(line, "its code cannot be written (error %u); " FULL_DRIVER_REMEDY, (unsigned int)GetLastError());
        return false;
    }
    for (size_t i = 0; i < runtime->count; i++)
    {
        void *target = (void *)GetProcAddress(dll, runtime->functions[i].name);

        memcpy(mempcpy(base + runtime->functions[i].rva, jump, sizeof(jump)), &target, sizeof(target));
    }
    VirtualProtect(first, size, protection, &protection);
    FlushInstructionCache(GetCurrentProcess(), first, size);
    return true;
}

static void start_line(struct text *line, const void *base, const struct linked_runtime *runtime, const char *state)
{
    char name[MODULE_NAME_SIZE];

    platform_find_module(base, name);
    text_add_foreign(line, name);
    text_printf(line, " has its own CUDA %d.%d runtime, which is %s", RELEASE_MAJOR(runtime->release),
                RELEASE_MINOR(runtime->release), state);
}

static void redirect_runtime(uint8_t *base, const struct linked_runtime *runtime)
{
    struct text line = {0};
    HMODULE dll;

    start_line(&line, base, runtime, "not redirected: ");
    if ((dll = find_stand_in(runtime, &line)) && write_jumps(base, runtime, dll, &line))
    {
        text_clear(&line);
        start_line(&line, base, runtime, "redirected: ");
        text_printf(&line, "%zu functions go to %s", runtime->count, runtime->dll);
        environment_log(CHANNEL, LOG_TRACE, &line);
    }
    else if (platform_first_complaint(base))
        environment_log(CHANNEL, LOG_ERR, &line);
}

static void redirect_module(void *base, size_t size)
{
    DWORD last_error = GetLastError();
    struct linked_runtime runtime;
    struct pe_image image;

    if (!pe_open_loaded(&image, base, size) || !pe_find_runtime(&image, &runtime)) return;
    if (!environment_turns_redirection_off() && !has_foreign_driver()) redirect_runtime(base, &runtime);
    free(runtime.functions);
    SetLastError(last_error);
}

/* Wine calls this between resolving a module's imports and running its DllMain. */
static void CALLBACK on_module(ULONG reason, LDR_DLL_NOTIFICATION_DATA *data, void *context)
{
    if (reason == LDR_DLL_NOTIFICATION_REASON_LOADED) redirect_module(data->Loaded.DllBase, data->Loaded.SizeOfImage);
}

void redirect_from_now_on(bool is_before_program)
{
    LDR_DATA_TABLE_ENTRY *program;
    void *cookie;

    if (is_first_in_process("watches modules")) LdrRegisterDllNotification(0, on_module, NULL, &cookie);
    /* Wine gives no notice of the program itself. */
    if (is_before_program && is_first_in_process("looks at the program") &&
        !LdrFindEntryForAddress(GetModuleHandleW(NULL), &program))
        redirect_module(program->DllBase, program->SizeOfImage);
}

bool platform_explain_runtime(const void *address, struct text *line)
{
    struct linked_runtime runtime;
    struct pe_image image;
    const uint8_t *base = open_module(address, &image);
    bool is_redirected;

    if (!base || !pe_find_runtime(&image, &runtime)) return false;
    is_redirected = runtime.count && !memcmp(base + runtime.functions[0].rva, jump, sizeof(jump));
    if (!is_redirected)
    {
        start_line(line, base, &runtime, "not redirected: ");
        if (environment_turns_redirection_off())
            text_add(line, "WINECUFFT_REDIRECT is 0; unset it, or " FULL_DRIVER_REMEDY);
        else if (find_stand_in(&runtime, line))
            text_add(line, "its code ran before any of our DLLs was loaded; start the program with 'wine-cufft run', "
                           "or after 'wine-cufft install' with 'wine " STARTER_PATH " PROGRAM'");
    }
    free(runtime.functions);
    return !is_redirected;
}
