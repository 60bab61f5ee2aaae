/*
 * A JIT callback for cuFFT, which scales each element as it is loaded.
 */

__device__ float2 load_scaled(void *input, unsigned long long offset, void *factor, void *shared)
{
    float2 value = static_cast<float2 *>(input)[offset];

    return make_float2(value.x * *static_cast<float *>(factor), value.y * *static_cast<float *>(factor));
}
