/*
 * Runs the search for a static runtime on a file.
 *
 *   find_runtime FILE              prints the release, the DLL, any doubt, and each function with its address
 *   find_runtime FILE SEED ROUNDS  damages the file in so many ways, and prints how often each verdict came
 *
 * The image lies in memory of just its size, so the sanitizers see any read past it.
 */

#include <stdio.h>
#include <stdlib.h>

#include "../programs/test.h"
#include "pe/runtime.h"

#define MAX_DAMAGES 24
#define HEADERS_SIZE 1024

struct damage
{
    size_t offset;
    uint32_t original;
};

static int list(const uint8_t *bytes, size_t size)
{
    struct linked_runtime runtime;
    struct pe_image image;

    if (!pe_open_file(&image, bytes, size) || !pe_find_runtime(&image, &runtime)) return puts("none") < 0;
    printf("%d %s %s\n", runtime.release, runtime.dll, runtime.doubt.data);
    for (size_t i = 0; i < runtime.count; i++)
        printf("%s %u\n", runtime.functions[i].name, runtime.functions[i].rva);
    free(runtime.functions);
    return 0;
}

/* Damage at random would seldom meet what the search reads. */
static size_t choose_offset(uint64_t *state, const struct pe_image *image, const struct linked_runtime *runtime,
                            const uint8_t *bytes)
{
    struct pe_span places[] = {
        {bytes, 0, HEADERS_SIZE},
        pe_from(image, image->imports),
        pe_from(image, image->functions),
        pe_from(image, runtime->functions[random_below(state, runtime->count)].rva),
        image->sections[random_below(state, image->section_count)].span,
    };
    const uint32_t limits[] = {HEADERS_SIZE, 2048, UINT32_MAX, 400, UINT32_MAX};
    uint32_t choice = random_below(state, ARRAY_SIZE(places));

    return places[choice].bytes - bytes +
           random_below(state, places[choice].size < limits[choice] ? places[choice].size : limits[choice]);
}

static uint32_t choose_value(uint64_t *state, uint32_t original, size_t size)
{
    const uint32_t values[] = {0,
                               UINT32_MAX - random_below(state, 16),
                               original + random_below(state, 33) - 16,
                               original ^ 1u << random_below(state, 32),
                               size - random_below(state, 16),
                               random_below(state, size)};

    return values[random_below(state, ARRAY_SIZE(values))];
}

/* Does what a redirection would, short of writing. Returns 0 for no runtime, 1 for a doubt, and 2 for a whole list. */
static int examine(const struct pe_image *image)
{
    struct linked_runtime runtime;
    uint64_t end = 0;

    if (!pe_find_runtime(image, &runtime)) return 0;
    for (size_t i = 0; i < runtime.count && !runtime.doubt.length; i++)
    {
        const struct public_function *function = &runtime.functions[i];

        ok(*function->name && function->rva >= end && pe_at(image, function->rva, RUNTIME_JUMP_SIZE),
           "%s has no room at %#x", function->name, function->rva);
        end = function->rva + RUNTIME_JUMP_SIZE;
    }
    free(runtime.functions);
    return runtime.doubt.length ? 1 : 2;
}

static int examine_copy(uint64_t *state, const uint8_t *bytes, size_t size)
{
    size_t kept = random_below(state, 16) ? size : 1 + random_below(state, random_below(state, 2) ? size : 1024);
    uint8_t *copy = memcpy(allocate(kept), bytes, kept);
    struct pe_image image;
    int verdict = pe_open_file(&image, copy, kept) ? examine(&image) : 0;

    if (pe_open_loaded(&image, copy, kept)) examine(&image);
    free(copy);
    return verdict;
}

static int fuzz(uint8_t *bytes, size_t size, uint64_t state, long rounds)
{
    struct linked_runtime runtime;
    struct pe_image image;
    int verdicts[3] = {0};

    if (!pe_open_file(&image, bytes, size) || !pe_find_runtime(&image, &runtime)) return EXIT_FAILURE;
    while (rounds--)
    {
        struct damage damages[MAX_DAMAGES];
        uint32_t count = 1 + random_below(&state, MAX_DAMAGES);

        for (struct damage *damage = damages; damage < damages + count; damage++)
        {
            damage->offset = choose_offset(&state, &image, &runtime, bytes) % (size - 4);
            if (random_below(&state, 2)) damage->offset &= ~(size_t)3;
            damage->original = pe_read(bytes + damage->offset, 4);
            memcpy(bytes + damage->offset, &(uint32_t){choose_value(&state, damage->original, size)}, 4);
        }
        verdicts[examine_copy(&state, bytes, size)]++;
        while (count--)
            memcpy(bytes + damages[count].offset, &damages[count].original, 4);
    }
    free(runtime.functions);
    printf("%d %d %d\n", verdicts[0], verdicts[1], verdicts[2]);
    return finish_tests();
}

int main(int argc, char **argv)
{
    size_t size;
    uint8_t *bytes = read_file(argv[1], &size);
    int status =
        argc == 4 ? fuzz(bytes, size, strtoull(argv[2], NULL, 10), strtol(argv[3], NULL, 10)) : list(bytes, size);

    free(bytes);
    return status;
}
