/*
 * The names of kernels, by any of the handles that a program has for them. All our DLLs know the same ones.
 */

#pragma once

#include "gpu_time.h"

/* There is one for each name, and it stays for good. */
struct kernel
{
    const char *mangled;
    char *_Atomic readable;
    struct pace pace;
};

/* From a string of the program's. NULL if that cannot be read. */
struct kernel *kernel_named(const char *mangled);

/* A stub is a function of the program's that stands for a kernel. The driver knows nothing of it. */
void kernel_give_handle(struct kernel *kernel, const void *handle, bool is_stub);

/* It asks nothing of the driver, so the handle may be anything. NULL if we are not sure of it. */
struct kernel *kernel_of(const void *handle);

/* For a handle that the driver has just accepted. */
struct kernel *kernel_of_valid(const void *handle);

/* Some handles may be issued again from now on. */
void kernels_note_unloading(void);

/* Demangled and shortened, with nothing in it that needs an escape. */
const char *kernel_name(struct kernel *kernel);
