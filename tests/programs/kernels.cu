/*
 * The tests' device code.
 */

__device__ float gain;

/* The arguments need padding between them, and the index needs all of a launch's geometry. */
extern "C" __global__ void scale(char offset, float *data, int count, double factor)
{
    unsigned int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    unsigned int i = ((block * blockDim.z + threadIdx.z) * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;

    if (i < count) data[i] = data[i] * factor * gain + offset;
}

extern "C" __global__ void sample(cudaTextureObject_t texture, float *data)
{
    data[threadIdx.x] = tex1Dfetch<float>(texture, threadIdx.x);
}
