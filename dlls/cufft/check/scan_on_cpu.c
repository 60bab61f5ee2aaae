/*
 * Scanning on the cpu backend. scan.ptx does the same on a GPU.
 */

#include <math.h>

#include "scan.h"

static uint64_t word_at(const char *address, size_t size)
{
    return size == sizeof(double) ? *(const uint64_t *)address : (uint64_t) * (const uint32_t *)address << 32;
}

static uint64_t mix(uint64_t value)
{
    value *= 0x9e3779b97f4a7c15;
    return value ^ value >> 32;
}

static bool scan(const struct scanner *scanner, const struct scan_job *job, CUstream stream)
{
    const uint64_t length = job->grid.count[GRID_AXES - 1], size = grid_size(&job->grid);
    struct scan sums = {0};

    for (uint64_t element = 0; element < size;)
    {
        const char *address = host_pointer(job->data + grid_offset(&job->grid, element));

        for (uint64_t end = element + length; element < end; element++, address += job->grid.step[GRID_AXES - 1])
        {
            uint64_t real = word_at(address, job->number_size);
            uint64_t imaginary = job->is_complex ? word_at(address + job->number_size, job->number_size) : 0;
            uint64_t hash = mix(mix(real + element) + imaginary);
            uint64_t larger = (real & INT64_MAX) > (imaginary & INT64_MAX) ? real & INT64_MAX : imaginary & INT64_MAX;

            sums.digest += hash;
            if (element < SCAN_HEAD) sums.head[element] = (uint32_t)hash;
            if (larger > sums.largest) sums.largest = larger;
            if (larger >= job->infinity && !sums.first_non_finite)
                sums.first_non_finite = ~(2 * element + (larger > job->infinity));
        }
    }
    *(struct scan *)host_pointer(job->scan) = sums;
    return true;
}

static bool compare(const struct scanner *scanner, const struct scan_job *job, CUstream stream)
{
    const uint64_t *count = job->grid.count, *step = job->grid.step;
    cudaDataType type = job->number_size == sizeof(double) ? CUDA_R_64F : CUDA_R_32F;
    struct scan *sums = host_pointer(job->scan);

    for (uint64_t item = 0; item < job->items; item++)
    {
        uint64_t row = item / job->planes, j = row % count[2], i = row / count[2] % count[1], bits;
        const char *plane = host_pointer(job->data + row / count[2] / count[1] * step[0] +
                                         item % job->planes * (count[3] - 1) * step[3]);
        const char *own = plane + i * step[1] + j * step[2];
        const char *mirror = plane + (i ? count[1] - i : 0) * step[1] + (j ? count[2] - j : 0) * step[2];
        double real = fabs(number_at(own, type) - number_at(mirror, type));
        double imaginary = fabs(number_at(own + job->number_size, type) + number_at(mirror + job->number_size, type));

        memcpy(&bits, real > imaginary ? &real : &imaginary, sizeof(bits));
        bits = bits >> 32 << 32 | (uint32_t)~item;
        if (bits > sums->asymmetry) sums->asymmetry = bits;
    }
    return true;
}

static bool publish(const struct scanner *scanner, unsigned int index, CUstream stream)
{
    scanner->results[index].are_complete = true;
    return true;
}

CUresult start_on_cpu(struct scanner *scanner)
{
    scanner->scan = scan;
    scanner->compare = compare;
    scanner->publish = publish;
    scanner->sums = device_pointer(scanner->results);
    return CUDA_SUCCESS;
}
