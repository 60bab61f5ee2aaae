/*
 * The discrete Fourier transform by its definition, in double precision.
 */

#include "reference.h"

#include <math.h>
#include <stdlib.h>

#include "test.h"

static void transform_axis(double complex *data, size_t total, size_t length, size_t stride, int sign)
{
    double complex *roots = allocate(length * sizeof(*roots)), *line = allocate(length * sizeof(*line));

    for (size_t k = 0; k < length; k++)
    {
        double angle = sign * 2 * M_PI * (double)k / (double)length;

        roots[k] = cos(angle) + sin(angle) * I;
    }
    for (size_t start = 0; start < total; start++)
    {
        if (start / stride % length) continue;
        for (size_t j = 0; j < length; j++)
            line[j] = data[start + j * stride];
        /* The roots of k and of length - k are conjugates, so the two share their sums. */
        for (size_t k = 0; k <= length / 2; k++)
        {
            double complex by_cosines = 0, by_sines = 0;

            /* The root is that of j * k % length, without the slow division. */
            for (size_t j = 0, root = 0; j < length; j++, root += root + k < length ? k : k - length)
            {
                by_cosines += line[j] * creal(roots[root]);
                by_sines += line[j] * cimag(roots[root]);
            }
            data[start + (length - k) % length * stride] = by_cosines - by_sines * I;
            data[start + k * stride] = by_cosines + by_sines * I;
        }
    }
    free(line);
    free(roots);
}

void reference_dft(double complex *data, const int n[3], int sign)
{
    size_t total = (size_t)n[0] * n[1] * n[2], stride = 1;

    for (int axis = 2; axis >= 0; stride *= n[axis--])
        transform_axis(data, total, n[axis], stride, sign);
}

void make_hermitian(double complex *data, const int n[3])
{
    for (int i = 0; i < n[0] * n[1] * n[2]; i++)
    {
        int x = i / n[2] / n[1], y = i / n[2] % n[1], z = i % n[2];
        int mirror = ((n[0] - x) % n[0] * n[1] + (n[1] - y) % n[1]) * n[2] + (n[2] - z) % n[2];

        if (mirror < i) continue;
        data[i] = (data[i] + conj(data[mirror])) / 2;
        data[mirror] = conj(data[i]);
    }
}
