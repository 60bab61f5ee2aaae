/*
 * A 2D FFT written in OpenCL, beside cuFFT's in the same process.
 *
 * The rows are transformed by Stockham's passes of radix 2, and the matrix is transposed; twice.
 */

#define CL_TARGET_OPENCL_VERSION 110

#include <CL/cl.h>
#include <cuda_runtime_api.h>
#include <cufft.h>

#include "example.h"

#define ROWS 64
#define COLUMNS 256
#define POINTS (ROWS * COLUMNS)
#define TILE 8

static const char *source =
    "kernel void pass(global const float2 *in, global float2 *out, int done)\n"
    "{\n"
    "    int i = get_global_id(0), pairs = get_global_size(0), row = get_global_id(1) * 2 * pairs, k = i % done;\n"
    "    float angle = -(float)k / done, c = cospi(angle), s = sinpi(angle);\n"
    "    float2 a = in[row + i], b = in[row + i + pairs];\n"
    "\n"
    "    b = (float2)(b.x * c - b.y * s, b.x * s + b.y * c);\n"
    "    out[row + 2 * i - k] = a + b;\n"
    "    out[row + 2 * i - k + done] = a - b;\n"
    "}\n"
    "\n"
    "kernel void transpose(global const float2 *in, global float2 *out, int rows)\n"
    "{\n"
    "    local float2 tile[8][9];\n"
    "    int x = get_local_id(0), y = get_local_id(1), left = get_group_id(0) * 8, top = get_group_id(1) * 8;\n"
    "\n"
    "    tile[y][x] = in[(top + y) * get_global_size(0) + left + x];\n"
    "    barrier(CLK_LOCAL_MEM_FENCE);\n"
    "    out[(left + y) * rows + top + x] = tile[x][y];\n"
    "}\n";

static float complex input[POINTS], by_opencl[POINTS], by_cufft[POINTS];
static cl_command_queue queue;
static cl_mem buffers[2];

/* The data is in the first buffer, before and after. */
static void launch(cl_kernel kernel, int argument, size_t width, size_t height)
{
    cl_mem written = buffers[1];

    CHECK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffers[0]));
    CHECK(clSetKernelArg(kernel, 1, sizeof(cl_mem), &written));
    CHECK(clSetKernelArg(kernel, 2, sizeof(argument), &argument));
    CHECK(clEnqueueNDRangeKernel(queue, kernel, 2, NULL, (size_t[]){width, height}, (size_t[]){TILE, TILE}, 0, NULL,
                                 NULL));
    buffers[1] = buffers[0];
    buffers[0] = written;
}

static void transform_and_transpose(cl_program program, int rows, int columns)
{
    cl_kernel pass = clCreateKernel(program, "pass", NULL), transpose = clCreateKernel(program, "transpose", NULL);

    for (int done = 1; done < columns; done *= 2)
        launch(pass, done, columns / 2, rows);
    launch(transpose, rows, columns, rows);
    CHECK(clReleaseKernel(pass) || clReleaseKernel(transpose));
}

static void run_opencl(void)
{
    cl_platform_id platform;
    cl_device_id device;
    cl_context context;
    cl_program program;
    char name[256];

    CHECK(clGetPlatformIDs(1, &platform, NULL));
    CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
    CHECK(clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof(name), name, NULL));
    printf("OpenCL runs on: %s\n", name);
    CHECK(!(context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL)));
    CHECK(!(queue = clCreateCommandQueue(context, device, 0, NULL)));
    CHECK(!(program = clCreateProgramWithSource(context, 1, &source, NULL, NULL)));
    CHECK(clBuildProgram(program, 1, &device, "", NULL, NULL));
    for (int i = 0; i < COUNT(buffers); i++)
        CHECK(!(buffers[i] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof(input), input, NULL)));

    transform_and_transpose(program, ROWS, COLUMNS);
    transform_and_transpose(program, COLUMNS, ROWS);
    CHECK(clEnqueueReadBuffer(queue, buffers[0], CL_TRUE, 0, sizeof(by_opencl), by_opencl, 0, NULL, NULL));
    CHECK(clReleaseMemObject(buffers[0]) || clReleaseMemObject(buffers[1]) || clReleaseProgram(program));
    CHECK(clReleaseCommandQueue(queue) || clReleaseContext(context));
}

int main(void)
{
    double squares = 0, energy = 0;
    uint64_t random = 1;
    cufftHandle plan;
    void *data;

    for (int i = 0; i < POINTS; i++)
        input[i] = (float complex)random_complex(&random);
    CHECK(cudaMalloc(&data, sizeof(input)));
    CHECK(cudaMemcpy(data, input, sizeof(input), cudaMemcpyHostToDevice));
    CHECK(cufftPlan2d(&plan, ROWS, COLUMNS, CUFFT_C2C));
    CHECK(cufftExecC2C(plan, data, data, CUFFT_FORWARD));
    run_opencl();
    CHECK(cudaMemcpy(by_cufft, data, sizeof(by_cufft), cudaMemcpyDeviceToHost));
    CHECK(cufftDestroy(plan));
    CHECK(cudaFree(data));

    for (int i = 0; i < POINTS; i++)
    {
        squares += pow(cabs(by_opencl[i] - by_cufft[i]), 2);
        energy += pow(cabs(by_cufft[i]), 2);
    }
    return verdict("OpenCL against cuFFT", sqrt(squares / energy), 2e-6) ? EXIT_SUCCESS : EXIT_FAILURE;
}
