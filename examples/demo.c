/*
 * Rescues a picture from interference: finds the stripes in its spectrum, removes them, and transforms it back.
 *
 * Usage: demo [FILE.bmp]
 *
 * The file shows the damaged picture, its spectrum, and the result.
 */

#include <cuda_runtime_api.h>
#include <cufft.h>

#include "example.h"

#define SIDE 512
#define HALF (SIDE / 2 + 1)
#define PANELS 3

/* A picture's spectrum falls with the frequency. What stands this far above that is no part of it. */
#define PEAK_THRESHOLD 150

static float original[SIDE][SIDE], damaged[SIDE][SIDE], restored[SIDE][SIDE];
static cufftComplex spectrum[SIDE][HALF];
static uint8_t panels[SIDE][PANELS][SIDE];

static float mandelbrot(int row, int column)
{
    double real = column * 2.8 / SIDE - 2.15, imaginary = row * 2.8 / SIDE - 1.4, x = 0, y = 0;

    for (int step = 0; step < 48; step++)
    {
        double next_x = x * x - y * y + real;

        y = 2 * x * y + imaginary;
        x = next_x;
        if (x * x + y * y > 4) return (float)(255 * sqrt(step / 48.0));
    }
    return 0;
}

static void draw_and_damage(void)
{
    static const int stripes[][2] = {{37, 52}, {-61, 23}, {9, 88}, {-104, 71}};

    for (int row = 0; row < SIDE; row++)
    {
        for (int column = 0; column < SIDE; column++)
        {
            double value = original[row][column] = roundf(mandelbrot(row, column));

            for (size_t i = 0; i < sizeof(stripes) / sizeof(stripes[0]); i++)
                value += 90 * cos(2 * M_PI * (stripes[i][0] * row + stripes[i][1] * column) / SIDE + 1);
            damaged[row][column] = (float)round(value);
        }
    }
}

/* The mean amplitude of the wave, for a frequency from -SIDE / 2 to SIDE / 2 on each axis. */
static double amplitude(int down, int across)
{
    cufftComplex value = across < 0 ? spectrum[(SIDE - down) % SIDE][-across] : spectrum[(SIDE + down) % SIDE][across];

    return hypot((double)value.x, (double)value.y) / SIDE / SIDE;
}

static void paint_spectrum(void)
{
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            panels[row][1][column] = to_byte(60 * log10(1 + 300 * amplitude(row - SIDE / 2, column - SIDE / 2)));
}

static void remove_peaks(void)
{
    for (int down = -SIDE / 2; down < SIDE / 2; down++)
    {
        for (int across = 0; across < HALF; across++)
        {
            if (amplitude(down, across) * hypot(down, across) < PEAK_THRESHOLD) continue;
            printf("Removing stripes of frequency (%d, %d).\n", down, across);
            spectrum[(SIDE + down) % SIDE][across] = (cufftComplex){0, 0};
        }
    }
}

static void filter(void)
{
    cufftHandle forward, inverse;
    cufftComplex *device_spectrum;
    cufftReal *device_picture;

    CHECK(cudaMalloc((void **)&device_picture, sizeof(damaged)));
    CHECK(cudaMalloc((void **)&device_spectrum, sizeof(spectrum)));
    CHECK(cufftPlan2d(&forward, SIDE, SIDE, CUFFT_R2C));
    CHECK(cufftPlanMany(&inverse, 2, (int[]){SIDE, SIDE}, NULL, 1, 0, NULL, 1, 0, CUFFT_C2R, 1));

    CHECK(cudaMemcpy(device_picture, damaged, sizeof(damaged), cudaMemcpyHostToDevice));
    CHECK(cufftExecR2C(forward, device_picture, device_spectrum));
    CHECK(cudaMemcpy(spectrum, device_spectrum, sizeof(spectrum), cudaMemcpyDeviceToHost));
    paint_spectrum();
    remove_peaks();
    CHECK(cudaMemcpy(device_spectrum, spectrum, sizeof(spectrum), cudaMemcpyHostToDevice));
    CHECK(cufftExecC2R(inverse, device_spectrum, device_picture));
    CHECK(cudaMemcpy(restored, device_picture, sizeof(restored), cudaMemcpyDeviceToHost));

    CHECK(cufftDestroy(forward));
    CHECK(cufftDestroy(inverse));
    CHECK(cudaFree(device_picture));
    CHECK(cudaFree(device_spectrum));
}

/* Paints a picture, and returns how far it is from the original, in grey levels. */
static double paint_picture(int panel, float picture[SIDE][SIDE], double scale)
{
    double sum = 0;

    for (int row = 0; row < SIDE; row++)
    {
        for (int column = 0; column < SIDE; column++)
        {
            panels[row][panel][column] = to_byte(picture[row][column] * scale);
            sum += pow(picture[row][column] * scale - original[row][column], 2);
        }
    }
    return sqrt(sum / SIDE / SIDE);
}

int main(int argc, char **argv)
{
    struct cudaDeviceProp device;
    double before, after;

    CHECK(cudaGetDeviceProperties(&device, 0));
    printf("Filtering a picture of %d x %d on: %s\n", SIDE, SIDE, device.name);
    draw_and_damage();
    filter();

    /* cuFFT does not normalize: there and back multiplies by the number of points. */
    before = paint_picture(0, damaged, 1);
    after = paint_picture(2, restored, 1.0 / SIDE / SIDE);
    write_grey_bitmap(argc > 1 ? argv[1] : "demo.bmp", panels, PANELS * SIDE, SIDE);
    printf("The error fell from %.1f to %.1f grey levels: %s.\n", before, after, after < 1 ? "right" : "WRONG");
    return after < 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
