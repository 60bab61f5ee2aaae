/*
 * Lets what we build on a newer glibc load on 2.28, which RHEL 8 has. The linker takes these hidden definitions before
 * the C library's, whose newest versions it would otherwise demand.
 */

#include <search.h>
#include <semaphore.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define NANOSECONDS 1000000000LL

/* The functions that were given a new version, but still have the old one. */
#define OLD_VERSION(name, version)                                                                                     \
    __asm__(".pushsection .text\n"                                                                                     \
            ".symver old_" #name ", " #name "@GLIBC_" version "\n"                                                     \
            ".globl " #name "\n"                                                                                       \
            ".hidden " #name "\n"                                                                                      \
            ".type " #name ", @function\n" #name ": jmp old_" #name "@PLT\n"                                           \
            ".popsection")

#if __GLIBC_PREREQ(2, 34)
OLD_VERSION(dladdr, "2.2.5");
OLD_VERSION(dladdr1, "2.3.3");
OLD_VERSION(dlclose, "2.2.5");
OLD_VERSION(dlerror, "2.2.5");
OLD_VERSION(dlinfo, "2.3.3");
OLD_VERSION(dlopen, "2.2.5");
OLD_VERSION(dlsym, "2.2.5");
OLD_VERSION(log2, "2.2.5");
OLD_VERSION(pow, "2.2.5");
OLD_VERSION(pthread_create, "2.2.5");
OLD_VERSION(pthread_join, "2.2.5");
OLD_VERSION(pthread_mutex_trylock, "2.2.5");
OLD_VERSION(pthread_once, "2.2.5");
OLD_VERSION(sem_init, "2.2.5");
OLD_VERSION(sem_post, "2.2.5");
OLD_VERSION(sem_timedwait, "2.2.5");
#if __GLIBC_PREREQ(2, 35)
OLD_VERSION(hypot, "2.2.5");
#endif

#define HIDE(name) __asm__(".hidden " #name)

/* The rest are not in 2.28 at all. On x86-64, the kernel's struct stat is the C library's. */
HIDE(stat);
int stat(const char *file, struct stat *buf)
{
    return (int)syscall(SYS_stat, file, buf);
}

HIDE(lstat);
int lstat(const char *file, struct stat *buf)
{
    return (int)syscall(SYS_lstat, file, buf);
}

HIDE(fstat);
int fstat(int fd, struct stat *buf)
{
    return (int)syscall(SYS_fstat, fd, buf);
}

HIDE(gettid);
pid_t gettid(void)
{
    return (pid_t)syscall(SYS_gettid);
}

HIDE(closefrom);
void closefrom(int lowfd)
{
    if (!syscall(SYS_close_range, lowfd, ~0U, 0)) return;
    for (int fd = getdtablesize() - 1; fd >= lowfd; fd--)
        close(fd);
}

/* If someone sets the time meanwhile, the wait is that much longer or shorter. */
HIDE(sem_clockwait);
int sem_clockwait(sem_t *sem, clockid_t clock, const struct timespec *abstime)
{
    struct timespec now, real;
    long long deadline;

    if (clock_gettime(clock, &now) || clock_gettime(CLOCK_REALTIME, &real)) return -1;
    deadline =
        (real.tv_sec + abstime->tv_sec - now.tv_sec) * NANOSECONDS + real.tv_nsec + abstime->tv_nsec - now.tv_nsec;
    return sem_timedwait(sem, &(struct timespec){deadline / NANOSECONDS, deadline % NANOSECONDS});
}

static _Thread_local struct walk
{
    void (*action)(const void *node, VISIT order, void *closure);
    void *closure;
} walk;

static void visit_with_closure(const void *node, VISIT order, int depth)
{
    walk.action(node, order, walk.closure);
}

HIDE(twalk_r);
void twalk_r(const void *root, void (*action)(const void *, VISIT, void *), void *closure)
{
    struct walk outer = walk;

    walk = (struct walk){action, closure};
    twalk(root, visit_with_closure);
    walk = outer;
}
#endif
