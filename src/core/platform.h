/*
 * All that the DLLs need from Wine. win/ has it, and win/platform_linux.c the same without Wine, for the sanitizers.
 */

#pragma once

#include <setjmp.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#include "text.h"

#ifdef PLATFORM_LINUX
#define WIN64_ABI
#else
#define WIN64_ABI __attribute__((ms_abi))
#endif

/* In the order of Wine's classes, after fixme. */
enum log_class
{
    LOG_ERR = 1,
    LOG_WARN,
    LOG_TRACE,
};

/* Does WINEDEBUG ask for this class on the channel? */
bool platform_logs(const char *channel, enum log_class log_class);
/* Writes one whole line to Wine's log, behind Wine's own prefix. */
void platform_log(const char *channel, enum log_class log_class, const char *line);
unsigned int platform_thread_id(void);
unsigned int platform_process_id(void);

/* These return strings for the caller to free, or NULL. */
char *platform_setting(const char *name);
char *platform_unix_path(const char *path); /* from a setting: a Unix or a Windows path, from the folder of the start */
char *platform_program_path(const char *path); /* from the program: a Windows path, in its code page */

/* Before a native library is opened: what it prints then goes where the program's own output goes. */
void platform_share_output(void);

/* These store the start of a file's name, in UTF-8, and take no lock. The second returns the offset in that module. */
#define MODULE_NAME_SIZE 192
void platform_program_name(char name[MODULE_NAME_SIZE]);
size_t platform_find_module(const void *address, char name[MODULE_NAME_SIZE]);

bool platform_is_readable(const void *address, size_t size);

enum memory_use
{
    USE_READ,
    USE_WRITE,
    USE_REPLACE, /* its pages by others */
};

/* Can any thread use it so, with no fault that the program or Wine would have to handle? */
bool platform_is_plain_memory(const void *address, size_t size, enum memory_use use);

#define SMALL_PAGE 4096UL
#define HUGE_PAGE (2UL << 20)

/* Advice for madvise. Linux has had it since 5.14, and an older one refuses it. */
#define POPULATE_FOR_READING 22
#define POPULATE_FOR_WRITING 23

struct page_run
{
    char *start;
    size_t size;
};

/* For pages that are about to be overwritten. If they are most of a block of a heap, that may be kept when it
 * is freed. Returns whether the pages of such a block have replaced them, with their old bytes. */
bool platform_lend_pages(struct page_run pages, size_t most_kept_bytes);

/* Starts a thread on which the program's code may run, and does not wait for it. It keeps no process alive. */
bool platform_start_thread(void (*function)(void));

/* Something that the whole process has one of, though each of our DLLs brings its own. */
struct shared
{
    const char *name;
    void *own;
    void *_Atomic found;
};

/* Returns the one of the first DLL that asked; NULL for lack of memory. */
void *platform_shared(struct shared *shared);

/* The platform calls these two, which a DLL that serves an API defines. */
void dll_exit(void);
int dll_translate_status(int status);

/* Before a native library is opened: its exit handlers may then not cost the program its exit status. */
void platform_guard_exit(void);

/* Once the process exits, its other threads are gone, whatever locks they held. Any thread may ask. */
bool platform_is_exiting(void);
/* For where that question would cost too much: this is not 0 while the process exits, and at a few other times. */
const atomic_int *platform_sign_of_exit(void);
/* Runs a short function of ours that may wait for such a lock, as any that calls the driver or malloc does. If it
 * hangs, it is left. */
void platform_attempt_at_exit(void (*function)(void));
/* These frame a call of the program's at exit, which may take long. It is left only if it waits for such a lock. */
void platform_begin_attempt(sigjmp_buf way_out);
void platform_end_attempt(void); /* does nothing if none was begun */

/* Counts from 1 how often any of our DLLs has asked with this name. */
unsigned int platform_count(const char *name);

/* The rest take Wine's loader lock: hold none of ours. */

/* An export of the DLL that the program would get by this name, or else of the one beside this DLL. */
void *platform_import(const char *dll, const char *name);
/* The same, but only from a DLL of ours. */
void *platform_import_ours(const char *dll, const char *name);

/* Is this the first time that any of our DLLs has a complaint about the module at this address? */
bool platform_first_complaint(const void *address);
/* If that module still has NVIDIA's runtime, adds why, and the remedy. */
bool platform_explain_runtime(const void *address, struct text *line);

/* Each is 0 if it is not known. */
struct module_releases
{
    int runtime;  /* the one that it has linked statically, or else NVIDIA's DLL of this name that comes with it */
    int compiler; /* that of its device code */
};

struct module_releases platform_module_releases(const void *address, const char *runtime_dll);
/* For a module that tells its runtime's release by itself. */
void platform_note_runtime_release(const void *address, int release);
