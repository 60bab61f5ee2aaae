/*
 * Makes the calls that its input lists, one a line: the DLL, the function, and the arguments, each one of
 *
 *   123, -1, 0x7b   a whole register or stack slot
 *   @6869           the address of these bytes
 *   out:N           the address of N bytes, which start as 0xab and are printed after the call
 *   out:N:V         the same, but they begin with the 32-bit number V
 *   $K              the first eight bytes of the Kth such output, counting all lines from 0
 *   ^               the result of the call before
 *
 * For each call it prints the result's register, then the outputs, in hexadecimal. A mark on the function's name
 * changes that: "name=" returns a string, "name%" returns a float or a double, "name~" takes one first, and "&name" is
 * not called but gives its address. In place of a name, "*K:N" is the Nth function in the Kth output.
 *
 * With the argument "threads", each line starts with the thread that runs it, 0 or 1, and waits for the line above.
 * After "0&" or "1&", the next line does not wait. The line "0 exit" ends the process and the other thread, and the
 * lines after it run as a DLL's destructors would. On Linux it makes the twins act so.
 */

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef _WIN32
#include <windows.h>
#endif

#include "test.h"

#define MAX_ARGUMENTS 29
#define MAX_BUFFERS 65536
#define MAX_TURNS 64

struct buffer
{
    unsigned char *bytes;
    size_t size;
};

static struct buffer inputs[MAX_BUFFERS], outputs[MAX_BUFFERS];
static size_t input_count, output_count;
static _Thread_local uint64_t result;

static char turns[MAX_TURNS][256];
static atomic_int turn;
atomic_bool pretends_to_exit;

static uint64_t new_buffer(struct buffer *buffer, size_t size)
{
    *buffer = (struct buffer){allocate(size), size};
    return (uintptr_t)memset(buffer->bytes, 0xab, size);
}

static uint64_t parse_argument(const char *word)
{
    uint64_t value = 0;

    if (word[0] == '@')
    {
        struct buffer *input = &inputs[input_count++];

        value = new_buffer(input, strlen(++word) / 2);
        for (size_t i = 0; i < input->size; i++)
            input->bytes[i] = strtoul((char[]){word[2 * i], word[2 * i + 1], 0}, NULL, 16);
    }
    else if (word[0] == 'o')
    {
        char *end;

        value = new_buffer(&outputs[output_count++], strtoul(word + strlen("out:"), &end, 10));
        if (*end) *(uint32_t *)(uintptr_t)value = strtoul(end + 1, NULL, 0);
    }
    else if (word[0] == '$')
    {
        const struct buffer *output = &outputs[strtoul(word + 1, NULL, 10)];

        if (output->bytes) memcpy(&value, output->bytes, output->size < sizeof(value) ? output->size : sizeof(value));
    }
    else
        value = word[0] == '^' ? result : strtoull(word, NULL, 0);
    return value;
}

#ifdef _WIN32
/* Win64 passes a variadic double in both kinds of register, so the callee finds it whichever it takes. */
typedef double slot;
#else
typedef uint64_t slot;
#endif

#define SEVEN(a) (a)[0], (a)[1], (a)[2], (a)[3], (a)[4], (a)[5], (a)[6]
#define OTHERS(a) SEVEN(a + 1), SEVEN(a + 8), SEVEN(a + 15), SEVEN(a + 22)

static uint64_t call(void *function, const uint64_t words[MAX_ARGUMENTS], char mark)
{
    slot a[MAX_ARGUMENTS];
    uint64_t bits;
    double real;

    memcpy(a, words, sizeof(a));
    if (mark == '~') return ((uint64_t(*)(slot, ...))function)(a[0], OTHERS(a));
    if (mark != '%') return ((uint64_t(*)(uint64_t, ...))function)(words[0], OTHERS(a));
    real = ((double (*)(uint64_t, ...))function)(words[0], OTHERS(a));
    memcpy(&bits, &real, sizeof(bits));
    return bits;
}

static void run_line(char *line, bool lets_others_go)
{
    void *library = load_library(strtok(line, " \r\n")), *function;
    char *name = strtok(NULL, " \r\n"), *end = name + strcspn(name, "=%~"), mark = *end;
    uint64_t words[MAX_ARGUMENTS] = {0};
    size_t first_output = output_count, last_output;

    *end = 0;
    for (uint64_t *word = words; (line = strtok(NULL, " \r\n")); word++)
        *word = parse_argument(line);
    if (name[0] == '*')
        function = ((void **)outputs[strtoul(name + 1, NULL, 10)].bytes)[strtoul(strchr(name, ':') + 1, NULL, 10)];
    else if (!(function = find_export(library, name + (name[0] == '&'))))
    {
        printf("FAILED: no export %s\n", name);
        exit(EXIT_FAILURE);
    }

    last_output = output_count;
    turn += lets_others_go;
    result = name[0] == '&' ? (uintptr_t)function : call(function, words, mark);
    if (mark == '=')
        printf("%s", (const char *)(uintptr_t)result);
    else
        printf("%llx", (unsigned long long)result);
    for (const struct buffer *output = &outputs[first_output]; output < &outputs[last_output]; output++)
        for (size_t i = 0; i < output->size; i++)
            printf(i ? "%02x" : " %02x", output->bytes[i]);
    printf("\n");
    fflush(stdout);
}

static void end_process(void);

static void take_turns(int thread)
{
    for (int i = pretends_to_exit && !thread ? turn : 0; i < MAX_TURNS; i++)
    {
        bool lets_others_go = turns[i][1] == '&';

        if (turns[i][0] != '0' + thread) continue;
        while (turn != i)
            usleep(100);
        if (!strcmp(turns[i], "0 exit\n"))
        {
            pretends_to_exit = true;
            turn++;
            end_process();
        }
        run_line(turns[i] + 2, lets_others_go);
        turn += !lets_others_go;
    }
}

#ifdef _WIN32
static void WINAPI take_last_turns(void *unused)
{
    take_turns(0);
}

static void end_process(void)
{
    FlsSetValue(FlsAlloc(take_last_turns), turns);
    ExitProcess(EXIT_SUCCESS);
}
#else
static void end_process(void)
{
    take_turns(0);
    exit(EXIT_SUCCESS);
}
#endif

int main(int argc, char **argv)
{
    static char line[65536];

    if (has_argument(argc, argv, "threads"))
    {
        for (int i = 0; i < MAX_TURNS && fgets(turns[i], sizeof(turns[i]), stdin); i++)
            continue;
        run_threads(2, take_turns);
    }
    while (fgets(line, sizeof(line), stdin))
        run_line(line, false);
    return 0;
}
