/*
 * A stand-in for a native library. Each call appends a line to the file RECORDER_LOG: the library, the function, and
 * the bytes of each argument, of the result and of each string. The result is RECORDER_RESULT, or else differs from
 * call to call.
 *
 * The questions that our loader asks are answered, and not recorded: RECORDER_DRIVER is the driver's version,
 * RECORDER_INIT the result of cuInit, and RECORDER_GPU the compute capability. Any other device attribute has its own
 * number as its value. With RECORDER_STUB, the library fails them as a toolkit's stub does.
 * It takes RECORDER_EXIT_SECONDS to close.
 */

#include "recorder.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define STUB_LIBRARY 34
#define NO_DEVICE 100
#define ATTRIBUTE_MAJOR 75
#define ATTRIBUTE_MINOR 76

/* Tests pass addresses in this range as arguments that nothing may follow. */
#define IS_WILD(address) ((uintptr_t)(address) >> 40 == 0x1a)

int setting(const char *name, int otherwise)
{
    const char *value = getenv(name);

    return value ? (int)strtol(value, NULL, 0) : otherwise;
}

__attribute__((destructor)) static void end_slowly(void)
{
    sleep(setting("RECORDER_EXIT_SECONDS", 0));
}

static int integer(const struct bytes *argument)
{
    return *(const int *)argument->address;
}

static int attribute_value(int attribute)
{
    int capability = setting("RECORDER_GPU", 90);

    return attribute == ATTRIBUTE_MAJOR ? capability / 10 : attribute == ATTRIBUTE_MINOR ? capability % 10 : attribute;
}

/* Like NVIDIA's driver, this reads the variable only once. */
static bool sees_no_device(void)
{
    static bool has_looked, is_hidden;
    const char *devices = getenv("CUDA_VISIBLE_DEVICES");

    if (!has_looked) is_hidden = devices && !strcmp(devices, "-1");
    has_looked = true;
    return is_hidden;
}

static bool answer(const char *name, const struct bytes *arguments, int *result)
{
    const char *stub = getenv("RECORDER_STUB");
    int *output = arguments[0].size == sizeof(int *) ? *(int *const *)arguments[0].address : NULL;

    *result = stub && !strcmp(stub, SONAME) ? STUB_LIBRARY : 0;
    if (!strcmp(name, "cuInit") && !integer(&arguments[0]))
    {
        *result = setting("RECORDER_INIT", sees_no_device() ? NO_DEVICE : 0);
        return true;
    }
    if (!output || IS_WILD(output)) return false;

    if (strstr(name, "DriverGetVersion"))
        *output = setting("RECORDER_DRIVER", 13000);
    else if (strstr(name, "GetVersion") && !arguments[1].size)
        *output = (int)strtol(strrchr(SONAME, '.') + 1, NULL, 10) * 1000 +
                  setting("RECORDER_MINOR", strstr(SONAME, "cufft") ? 907 : 7);
    else if (!strcmp(name, "cuThreadExchangeStreamCaptureMode"))
        *output = 0;
    else if (!strcmp(name, "cuDeviceGetAttribute"))
        *output = attribute_value(integer(&arguments[1]));
    else
        return false;
    return true;
}

static void print_bytes(FILE *file, struct bytes bytes)
{
    for (size_t i = 0; i < bytes.size; i++)
        fprintf(file, i ? "%02x" : " %02x", ((const unsigned char *)bytes.address)[i]);
}

static void print_text(FILE *file, const char *text)
{
    if (!text || IS_WILD(text)) return;
    fputs(" text:", file);
    for (; *text; text++)
        fprintf(file, "%02x", (unsigned char)*text);
}

static void record(const char *name, const struct bytes *arguments, struct bytes result)
{
    const char *path = getenv("RECORDER_LOG");
    FILE *file = path ? fopen(path, "a") : NULL;

    if (!file) return;
    fprintf(file, "%s %s", SONAME, name);
    for (const struct bytes *argument = arguments; argument->size; argument++)
        print_bytes(file, *argument);
    fputs(" ->", file);
    print_bytes(file, result);
    for (const struct bytes *argument = arguments; argument->size; argument++)
        if (argument->is_text) print_text(file, *(const char *const *)argument->address);
    fputc('\n', file);
    fclose(file);
}

static unsigned int count_call(void)
{
    static _Atomic unsigned int calls;

    return calls++;
}

int record_status(const char *name, const struct bytes *arguments)
{
    int result;

    if (answer(name, arguments, &result)) return result;
    fire_callbacks(name, arguments);
    /* These have kept their numbers in every generation. */
    result = setting("RECORDER_RESULT", (int[]){2, 3, 9}[count_call() % 3]);
    record(name, arguments, (struct bytes){&result, sizeof(result)});
    return result;
}

void record_value(const char *name, const struct bytes *arguments, void *result, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((unsigned char *)result)[i] = 1 + count_call() % 127;
    record(name, arguments, (struct bytes){result, size});
}
