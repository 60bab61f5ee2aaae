/*
 * The same as older_functions.c, for the start of a Linux program. Before 2.34, glibc left the constructors to it.
 */

#include <features.h>

#if __GLIBC_PREREQ(2, 34)
typedef int main_function(int argc, char **argv, char **envp);
typedef void constructor(int argc, char **argv, char **envp);

extern constructor *const __init_array_start[], *const __init_array_end[];

__asm__(".symver old_start_main, __libc_start_main@GLIBC_2.2.5");
int old_start_main(main_function *main, int argc, char **argv, constructor *init, void (*fini)(void),
                   void (*loader_fini)(void), void *stack_end);

static void run_constructors(int argc, char **argv, char **envp)
{
    for (constructor *const *next = __init_array_start; next != __init_array_end; next++)
        (*next)(argc, argv, envp);
}

int __libc_start_main(main_function *main, int argc, char **argv, constructor *init, void (*fini)(void),
                      void (*loader_fini)(void), void *stack_end)
{
    return old_start_main(main, argc, argv, run_constructors, fini, loader_fini, stack_end);
}
#endif
