/*
 * What NVIDIA's libraries expect from Microsoft's C runtime, and mingw-w64's lacks.
 */

#include <windows.h>

int _fltused;
ULONG_PTR __security_cookie;

/* Its callers expect every register to survive. */
__asm__(".globl __security_check_cookie\n__security_check_cookie: ret\n"
        "jump_to_rax: jmp *%rax\n"
        ".data\n.p2align 3\n.globl __guard_dispatch_icall_fptr\n__guard_dispatch_icall_fptr: .quad jump_to_rax\n.text");

EXCEPTION_DISPOSITION __GSHandlerCheck(void)
{
    return ExceptionContinueSearch;
}
