/*
 * An ocean in a window. Each frame, cuFFT sums 65,536 waves into the slopes of the water, which go straight into a
 * texture of Direct3D 11. A shader reflects the sky in them.
 *
 * Usage: ocean [FRAMES [FILE.bmp]]
 *
 * It runs until the window is closed, or for so many frames. The file shows the last one.
 */

#define COBJMACROS
#include <windows.h>

#include <cuda_runtime_api.h>
#include <cufft.h>

#include "example.h"
#include "ocean_view.h"

#define SIDE 256
#define PATCH_METRES 120.0
#define GRAVITY 9.81
#define WIND_SPEED 7.0
#define WRITE_DISCARD 2

static double complex amplitudes[SIDE][SIDE];
static cufftComplex spectrum[SIDE][SIDE];

static double wave_number(int index)
{
    return 2 * M_PI * (index < SIDE / 2 ? index : index - SIDE) / PATCH_METRES;
}

/* Phillips's spectrum: a wind raises mostly the waves that run with it, up to a length that its speed sets. */
static void raise_waves(void)
{
    double longest = WIND_SPEED * WIND_SPEED / GRAVITY;
    uint64_t seed = 1;

    for (int i = 1; i < SIDE * SIDE; i++)
    {
        double x = wave_number(i % SIDE), y = wave_number(i / SIDE), k = hypot(x, y);
        double with_wind = (0.4 * x - 0.9 * y) / k, damping = exp(-1 / pow(k * longest, 2) - pow(k * 0.15, 2));

        amplitudes[i / SIDE][i % SIDE] = 0.0028 * random_complex(&seed) * with_wind * sqrt(damping) / (k * k);
    }
}

/* Both slopes are real, so one complex transform gives the two at once, as its real and imaginary parts. */
static void advance_waves(double seconds)
{
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
        {
            double x = wave_number(column), y = wave_number(row), angle = sqrt(GRAVITY * hypot(x, y)) * seconds;
            double complex turn = cos(angle) + I * sin(angle);
            double complex height =
                amplitudes[row][column] * turn + conj(amplitudes[-row & (SIDE - 1)][-column & (SIDE - 1)] * turn);
            double complex slopes = (I * x - y) * height;

            spectrum[row][column] = (cufftComplex){(float)creal(slopes), (float)cimag(slopes)};
        }
}

static void transform_into(cudaGraphicsResource_t texture, cufftHandle plan, cufftComplex *data)
{
    size_t row = sizeof(spectrum[0]);
    cudaArray_t array;

    CHECK(cudaMemcpy(data, spectrum, sizeof(spectrum), cudaMemcpyHostToDevice));
    CHECK(cufftExecC2C(plan, data, data, CUFFT_INVERSE));
    CHECK(cudaGraphicsMapResources(1, &texture, NULL));
    CHECK(cudaGraphicsSubResourceGetMappedArray(&array, texture, 0, 0));
    CHECK(cudaMemcpy2DToArray(array, 0, 0, data, row, row, SIDE, cudaMemcpyDeviceToDevice));
    CHECK(cudaGraphicsUnmapResources(1, &texture, NULL));
}

/* Compares what Direct3D has with the sum of the waves, at a few places. */
static double error_of(const cufftComplex *slopes)
{
    double error = 0;

    for (int place = 0; place < SIDE * SIDE; place += 9973)
    {
        double complex sum = 0;

        for (int i = 0; i < SIDE * SIDE; i++)
        {
            cufftComplex wave = spectrum[i / SIDE][i % SIDE];
            int turns = (i / SIDE * (place / SIDE) + i % SIDE * (place % SIDE)) % SIDE;

            sum += (wave.x + I * wave.y) * cexp(2 * M_PI * I * turns / SIDE);
        }
        error = fmax(error, cabs(sum - (slopes[place].x + I * slopes[place].y)));
    }
    return error;
}

int main(int argc, char **argv)
{
    long frames = argc > 1 ? strtol(argv[1], NULL, 10) : 0;
    double error;
    void *pixels;
    struct view view = open_view(SIDE);
    DWORD start = GetTickCount();
    cudaGraphicsResource_t texture;
    cufftComplex *data;
    cufftHandle plan;
    unsigned int count;
    int device;

    CHECK(cudaD3D11GetDevices(&count, &device, 1, view.device, 1));
    CHECK(cudaSetDevice(device));
    CHECK(cudaGraphicsD3D11RegisterResource(&texture, view.slopes, 0));
    CHECK(cudaGraphicsResourceSetMapFlags(texture, WRITE_DISCARD));
    CHECK(cudaMalloc((void **)&data, sizeof(spectrum)));
    CHECK(cufftPlan2d(&plan, SIDE, SIDE, CUFFT_C2C));

    raise_waves();
    do
    {
        advance_waves((GetTickCount() - start) / 1e3);
        transform_into(texture, plan, data);
        draw_view(&view);
    } while (--frames && show_view(&view));

    pixels = read_texture(&view, view.frame, 4);
    if (argc > 2) write_colour_bitmap(argv[2], pixels, VIEW_WIDTH, VIEW_HEIGHT);
    free(pixels);
    error = error_of(pixels = read_texture(&view, view.slopes, sizeof(*data)));
    free(pixels);
    CHECK(cufftDestroy(plan));
    CHECK(cudaFree(data));
    CHECK(cudaGraphicsUnregisterResource(texture));
    return !verdict("The slopes in Direct3D's texture", error, 1e-4);
}
