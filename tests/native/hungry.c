/*
 * A cuFFT that spends its time inside malloc. Its exit handler appends the state of the process to RECORDER_LOG.
 */

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

int cufftGetVersion(int *version)
{
    *version = 12000;
    return 0;
}

int cufftExecC2C(void)
{
    for (int i = 0; i < 1000; i++)
    {
        void *volatile block = calloc(1, 4000);

        free(block);
    }
    return 0;
}

static __attribute__((destructor)) void record_state(void)
{
    int from = open("/proc/self/status", O_RDONLY), to = open(getenv("RECORDER_LOG") ?: "", O_WRONLY | O_APPEND);
    char state[4096];
    ssize_t size = read(from, state, sizeof(state));

    if (size > 0) (void)!write(to, state, size);
}
