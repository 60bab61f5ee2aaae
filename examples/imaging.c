/*
 * A picture of the radio sky, in the manner of OSKAR.
 *
 * Usage: imaging [FILE.bmp]
 *
 * Each pair of antennas measures one Fourier component of the sky, at a place that moves as the Earth turns. These
 * visibilities are spread on a grid, and its transform is the picture. The file shows it in both precisions.
 */

#include <string.h>

#include <cuda_runtime_api.h>
#include <cufft.h>

#include "example.h"

#define SIDE 256
#define GRID (2 * SIDE) /* padded, so that what lies outside the picture does not fold into it */
#define ANTENNAS 27
#define TIMES 24
#define VISIBILITIES (ANTENNAS * (ANTENNAS - 1) / 2 * TIMES)
#define SUPPORT 8
#define KERNEL_WIDTH 1.3 /* the deviation of a Gaussian, in cells */
#define PEAK_RADIUS 6

/* In pixels from the centre, the brightest first. */
static const struct source
{
    int x, y;
    double flux;
} sources[] = {{0, 0, 1}, {70, -31, 0.8}, {-52, 88, 0.65}, {-97, -64, 0.5}, {23, 45, 0.4}};

static struct visibility
{
    double u, v; /* in cycles for each pixel */
    double complex value;
} visibilities[VISIBILITIES];

static double complex grid[GRID][GRID];
static float complex single_grid[GRID][GRID];
static double picture[SIDE][SIDE];
static uint8_t panels[SIDE][2][SIDE];

static void observe(void)
{
    struct visibility *next = visibilities;
    double complex antennas[ANTENNAS];
    uint64_t random = 1;

    for (int i = 0; i < ANTENNAS; i++)
        antennas[i] = 0.08 * random_complex(&random);
    for (int pair = 0; pair < ANTENNAS * ANTENNAS; pair++)
    {
        for (int time = 0; pair / ANTENNAS < pair % ANTENNAS && time < TIMES; time++, next++)
        {
            double complex baseline =
                (antennas[pair / ANTENNAS] - antennas[pair % ANTENNAS]) * cexp(M_PI * I * time / TIMES);

            *next = (struct visibility){creal(baseline), cimag(baseline)};
            for (const struct source *s = sources; s < sources + COUNT(sources); s++)
                next->value += s->flux * cexp(-2 * M_PI * I * (next->u * s->x + next->v * s->y));
        }
    }
}

static double kernel(double cells)
{
    return exp(-pow(cells / KERNEL_WIDTH, 2) / 2) / (KERNEL_WIDTH * sqrt(2 * M_PI));
}

/* The kernel's own transform, by which it dims the picture. */
static double taper(int pixel)
{
    return exp(-2 * pow(M_PI * KERNEL_WIDTH * pixel / GRID, 2));
}

static void fill_grid(void)
{
    memset(grid, 0, sizeof(grid));
    for (const struct visibility *next = visibilities; next < visibilities + COUNT(visibilities); next++)
    {
        double u = next->u * GRID, v = next->v * GRID;

        for (int row = (int)lround(v) - SUPPORT; row <= lround(v) + SUPPORT; row++)
            for (int column = (int)lround(u) - SUPPORT; column <= lround(u) + SUPPORT; column++)
                grid[(row + GRID) % GRID][(column + GRID) % GRID] += next->value * kernel(row - v) * kernel(column - u);
    }
}

static void transform(void *host, size_t bytes, cufftType type)
{
    cufftHandle plan;
    void *device;

    CHECK(cudaMalloc(&device, bytes));
    CHECK(cudaMemcpy(device, host, bytes, cudaMemcpyHostToDevice));
    CHECK(cufftPlan2d(&plan, GRID, GRID, type));
    CHECK(type == CUFFT_Z2Z ? cufftExecZ2Z(plan, device, device, CUFFT_INVERSE)
                            : cufftExecC2C(plan, device, device, CUFFT_INVERSE));
    CHECK(cudaMemcpy(host, device, bytes, cudaMemcpyDeviceToHost));
    CHECK(cufftDestroy(plan));
    CHECK(cudaFree(device));
}

static void make_picture(bool is_double)
{
    fill_grid();
    for (int i = 0; i < GRID * GRID; i++)
        single_grid[i / GRID][i % GRID] = (float complex)grid[i / GRID][i % GRID];
    if (is_double)
        transform(grid, sizeof(grid), CUFFT_Z2Z);
    else
        transform(single_grid, sizeof(single_grid), CUFFT_C2C);

    for (int i = 0; i < SIDE * SIDE; i++)
    {
        int y = i / SIDE - SIDE / 2, x = i % SIDE - SIDE / 2, row = (y + GRID) % GRID, column = (x + GRID) % GRID;
        double sum = is_double ? creal(grid[row][column]) : crealf(single_grid[row][column]);

        picture[i / SIDE][i % SIDE] = sum / taper(x) / taper(y) / COUNT(visibilities);
        panels[i / SIDE][is_double][i % SIDE] = to_byte(30 + 300 * picture[i / SIDE][i % SIDE]);
    }
}

/* Against the direct sum over all visibilities, along the diagonal. */
static double measure_error(void)
{
    double squares = 0;

    for (int i = 0; i < SIDE; i++)
    {
        double complex sum = 0;
        int pixel = i - SIDE / 2;

        for (const struct visibility *next = visibilities; next < visibilities + COUNT(visibilities); next++)
            sum += next->value * cexp(2 * M_PI * I * (next->u + next->v) * pixel);
        squares += pow(picture[i][i] - creal(sum) / COUNT(visibilities), 2);
    }
    return sqrt(squares / SIDE);
}

/* Takes the brightest spot out of the picture. */
static bool is_brightest(const struct source *source)
{
    int best = 0, x, y;

    for (int i = 0; i < SIDE * SIDE; i++)
        if (picture[i / SIDE][i % SIDE] > picture[best / SIDE][best % SIDE]) best = i;
    x = best % SIDE - SIDE / 2;
    y = best / SIDE - SIDE / 2;
    printf("    %.2f at (%d, %d)\n", picture[best / SIDE][best % SIDE], x, y);
    for (int i = 0; i < SIDE * SIDE; i++)
        if (abs(i / SIDE - best / SIDE) <= PEAK_RADIUS && abs(i % SIDE - best % SIDE) <= PEAK_RADIUS)
            picture[i / SIDE][i % SIDE] = 0;
    return x == source->x && y == source->y;
}

int main(int argc, char **argv)
{
    bool is_right = true;

    observe();
    for (int is_double = 0; is_double < 2; is_double++)
    {
        int misplaced = 0;

        make_picture(is_double);
        is_right &=
            verdict(is_double ? "Double precision" : "Single precision", measure_error(), is_double ? 1e-8 : 1e-6);
        for (int i = 0; i < COUNT(sources); i++)
            misplaced += !is_brightest(&sources[i]);
        is_right &= verdict("The sources' places", misplaced, 1);
    }
    write_grey_bitmap(argc > 1 ? argv[1] : "sky.bmp", panels, 2 * SIDE, SIDE);
    return is_right ? EXIT_SUCCESS : EXIT_FAILURE;
}
