/*
 * One side of a transform as a NumPy file, of format 1.0.
 */

#include "npy.h"

#include <errno.h>
#include <stdlib.h>

#include "core/output.h"

#define MAGIC "\x93NUMPY\1"
#define PREAMBLE_SIZE 10
#define HEADER_SIZE 192 /* with the preamble */
#define BUFFER_SIZE (1 << 20)

uint64_t npy_size(const struct grid *grid, cudaDataType type)
{
    return grid_size(grid) > UINT64_MAX / 32 ? UINT64_MAX : HEADER_SIZE + grid_size(grid) * saved_element_size(type);
}

static void make_header(char *header, const struct grid *grid, int rank, cudaDataType type)
{
    struct text fields = {0};

    text_printf(&fields, "{'descr': '<%c%zu', 'fortran_order': False, 'shape': (", is_real(type) ? 'f' : 'c',
                saved_element_size(type));
    for (int i = 0; i < GRID_AXES; i++)
        if (i ? i >= GRID_AXES - rank : grid->count[0] > 1)
            text_printf(&fields, "%llu, ", (unsigned long long)grid->count[i]);
    text_printf(&fields, ")}%*s", HEADER_SIZE, "");
    memcpy(header, MAGIC, sizeof(MAGIC));
    memcpy(header + sizeof(MAGIC), &(uint16_t){HEADER_SIZE - PREAMBLE_SIZE}, sizeof(uint16_t));
    memcpy(header + PREAMBLE_SIZE, fields.data, HEADER_SIZE - PREAMBLE_SIZE);
    header[HEADER_SIZE - 1] = '\n';
}

static char *add_element(char *end, const char *element, cudaDataType type)
{
    if (number_size(type) > 2) return mempcpy(end, element, element_size(type));
    for (size_t part = 0; part < element_size(type); part += 2)
        end = mempcpy(end, &(float){(float)number_at(element + part, type)}, sizeof(float));
    return end;
}

int npy_write(int fd, const void *data, const struct grid *grid, int rank, cudaDataType type)
{
    struct grid rows = grid_merged(grid);
    const uint64_t length = rows.count[GRID_AXES - 1], size = grid_size(grid);
    char *buffer = malloc(BUFFER_SIZE), *end;
    int error = 0;

    if (!buffer) return ENOMEM;
    make_header(buffer, grid, rank, type);
    end = buffer + HEADER_SIZE;
    for (uint64_t first = 0; first < size && !error; first += length)
    {
        const char *row = (const char *)data + grid_offset(&rows, first);

        for (uint64_t i = 0; i < length && !error; i++)
        {
            end = add_element(end, row + i * rows.step[GRID_AXES - 1], type);
            if (end == buffer + BUFFER_SIZE) error = output_write(fd, end = buffer, BUFFER_SIZE);
        }
    }
    if (!error) error = output_write(fd, buffer, end - buffer);
    free(buffer);
    return error;
}

const void *npy_elements(const void *bytes, size_t size, const struct grid *grid, cudaDataType type)
{
    const unsigned char *file = bytes;
    size_t start;

    if (size < PREAMBLE_SIZE || memcmp(file, MAGIC, sizeof(MAGIC)) != 0) return NULL;
    start = PREAMBLE_SIZE + file[8] + 256 * file[9];
    return start <= size && size - start == npy_size(grid, type) - HEADER_SIZE ? file + start : NULL;
}
