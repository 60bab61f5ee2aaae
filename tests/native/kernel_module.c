/*
 * Preloaded, this makes NVIDIA's kernel module introduce itself with the words of KERNEL_MODULE.
 */

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

FILE *fopen(const char *filename, const char *modes)
{
    __typeof__(fopen) *real_fopen = dlsym(RTLD_NEXT, "fopen");
    char *words = strcmp(filename, "/proc/driver/nvidia/version") ? NULL : getenv("KERNEL_MODULE");

    return words ? fmemopen(words, strlen(words), "r") : real_fopen(filename, modes);
}
