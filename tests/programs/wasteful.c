/*
 * A program with something for each part of a report to find.
 *
 * Usage: wasteful [capture]
 */

#include "cuda_runtime_api.h"
#include "cufft.h"
#include "test.h"

#define SIDE 256
#define BYTES (sizeof(cufftComplex) * SIDE * SIDE)

static cufftComplex host[SIDE * SIDE], *data;

static void plan_each_time(cudaStream_t stream)
{
    for (int i = 0; i < 25; i++)
    {
        cufftHandle plan;

        succeed(cufftPlan2d(&plan, SIDE, SIDE, CUFFT_C2C));
        succeed(cufftSetStream(plan, stream));
        succeed(cufftExecC2C(plan, data, data, CUFFT_FORWARD));
        succeed(cufftDestroy(plan));
    }
}

static void transform_row_by_row(void)
{
    cufftHandle plan;

    succeed(cufftPlan1d(&plan, SIDE, CUFFT_C2C, 1));
    for (cufftComplex *row = data; row < data + (size_t)SIDE * SIDE; row += SIDE)
        succeed(cufftExecC2C(plan, row, row, CUFFT_INVERSE));
    succeed(cufftDestroy(plan));
}

/* Timing must add no node to a graph, and must not spoil the capture when it asks about earlier transforms. */
static void capture(cudaStream_t stream)
{
    cufftHandle plan;
    cudaStream_t other;
    cudaGraph_t graph;
    size_t nodes = 0;
    int version;

    succeed(cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking));
    succeed(cufftPlan1d(&plan, SIDE, CUFFT_C2C, 1));
    succeed(cufftSetStream(plan, other));
    succeed(cufftExecC2C(plan, data, data, CUFFT_FORWARD));
    succeed(cufftSetStream(plan, stream));
    succeed(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    succeed(cufftGetVersion(&version));
    succeed(cufftExecC2C(plan, data, data, CUFFT_FORWARD));
    succeed(cudaStreamEndCapture(stream, &graph));
    succeed(cudaGraphGetNodes(graph, NULL, &nodes));
    expect(nodes, 1);
    succeed(cufftDestroy(plan));
}

int main(int argc, char **argv)
{
    cufftHandle leaked, refused;
    cudaStream_t stream;

    succeed(cudaMalloc((void **)&data, BYTES));
    succeed(cudaStreamCreate(&stream));
    succeed(cudaMemcpy(data, host, BYTES, cudaMemcpyHostToDevice));
    plan_each_time(stream);
    transform_row_by_row();
    if (has_argument(argc, argv, "capture")) capture(stream);

    expect(cufftPlan1d(&refused, 0, CUFFT_R2C, 1), CUFFT_INVALID_SIZE);
    succeed(cufftPlan1d(&leaked, 1009, CUFFT_R2C, 8));
    for (int i = 0; i < 3; i++)
        succeed(cufftExecR2C(leaked, (cufftReal *)data, data));
    succeed(cudaMemcpy2D(host, 16, data, 32, 16, 4, cudaMemcpyDeviceToHost));
    return finish_tests();
}
