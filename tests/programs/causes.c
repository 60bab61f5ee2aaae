/*
 * Programs that get wrong numbers or a failed plan from cuFFT through a mistake elsewhere, and their corrected twins.
 *
 * Usage: causes ignored_layout [corrected | placeholders]
 *        causes spectrum_length [uploaded] [corrected]
 *        causes early_transform|early_copy [driver] [same_stream | event | waiting | elsewhere]
 *        causes earlier_fault|full_gpu [corrected]
 *        causes kernels
 */

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cuda.h"
#include "cuda_runtime_api.h"
#include "cufft.h"
#include "test.h"

#define POINTS 1024
#define MEBIBYTE ((size_t)1 << 20)
#define LONG_NANOSECONDS 200000000
#define SPIN "_Z4spiny"
#define STRAY "_ZN4demo5strayIfEEvPT_"

static const char ptx[] =
    ".version 6.3\n.target sm_50\n.address_size 64\n"
    ".visible .entry " SPIN "(.param .u64 nanoseconds) {\n"
    "    .reg .u64 %end, %now; .reg .pred %is_early;\n"
    "    ld.param.u64 %end, [nanoseconds]; mov.u64 %now, %globaltimer; add.u64 %end, %end, %now;\n"
    "again:\n"
    "    mov.u64 %now, %globaltimer; setp.lt.u64 %is_early, %now, %end; @%is_early bra again;\n"
    "    ret; }\n"
    ".visible .entry " STRAY "(.param .u64 data) {\n"
    "    .reg .u64 %address;\n"
    "    ld.param.u64 %address, [data]; st.global.u32 [%address], 0; ret; }\n";

static int argument_count;
static char **arguments;

static bool is_asked(const char *word)
{
    return has_argument(argument_count, arguments, word);
}

static void *device_memory(size_t size)
{
    void *memory = NULL;

    succeed(cudaMalloc(&memory, size));
    succeed(cudaMemset(memory, 0, size));
    return memory;
}

static CUfunction kernel(const char *name)
{
    static CUmodule module;
    CUfunction function = NULL;

    if (!module) succeed(cuModuleLoadData(&module, ptx));
    succeed(cuModuleGetFunction(&function, module, name));
    return function;
}

static void launch(CUfunction function, uint64_t argument, CUstream stream)
{
    succeed(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, stream, (void *[]){&argument}, NULL));
}

static void tell(float got, float expected)
{
    printf("%s: %g for %g\n", fabsf(got - expected) <= 1e-3F * expected ? "right" : "WRONG", got, expected);
}

static void ignored_layout(void)
{
    enum
    {
        N = 20,
        BATCH = 3
    };
    int n = N, *embed = is_asked("corrected") ? &n : NULL, distance = is_asked("placeholders") ? 1 : N;
    cufftComplex spectra[BATCH * N];
    float signals[BATCH][N];
    void *input = device_memory(sizeof(signals)), *output = device_memory(sizeof(spectra));
    cufftHandle plan;

    for (int row = 0; row < BATCH; row++)
        for (int i = 0; i < N; i++)
            signals[row][i] = (float)row + 1;
    succeed(cudaMemcpy(input, signals, sizeof(signals), cudaMemcpyHostToDevice));
    succeed(cufftPlanMany(&plan, 1, &n, embed, 1, distance, embed, 1, distance, CUFFT_R2C, BATCH));
    succeed(cufftExecR2C(plan, input, output));
    succeed(cudaMemcpy(spectra, output, sizeof(spectra), cudaMemcpyDeviceToHost));
    tell(spectra[is_asked("placeholders") ? N / 2 + 1 : N].x, 2 * N);
    succeed(cufftDestroy(plan));
}

static void spectrum_length(void)
{
    const int length = POINTS / 2 + 1;
    static float signal[POINTS];
    float *real = device_memory(sizeof(signal) * (is_asked("uploaded") ? 1 : 2));
    cufftComplex *spectrum = device_memory(length * sizeof(cufftComplex));
    cufftHandle forward, inverse;

    for (int i = 0; i < POINTS; i++)
        signal[i] = 1.0F / POINTS;
    succeed(cufftPlan1d(&forward, POINTS, CUFFT_R2C, 1));
    succeed(cufftPlan1d(&inverse, is_asked("corrected") ? POINTS : length, CUFFT_C2R, 1));
    succeed(cudaMemcpy(real, signal, sizeof(signal), cudaMemcpyHostToDevice));
    if (is_asked("uploaded"))
        succeed(cudaMemcpy(spectrum, &(cufftComplex){1, 0}, sizeof(cufftComplex), cudaMemcpyHostToDevice));
    else
        succeed(cufftExecR2C(forward, real, spectrum));
    succeed(cufftExecC2R(inverse, spectrum, real));
    succeed(cudaMemcpy(signal, real, sizeof(signal), cudaMemcpyDeviceToHost));
    tell(signal[POINTS - 1], 1);
    succeed(cufftDestroy(forward));
    succeed(cufftDestroy(inverse));
}

static void order(cudaStream_t first, cudaStream_t second)
{
    CUevent done;

    if (is_asked("waiting")) succeed(cuStreamSynchronize(first));
    if (!is_asked("event")) return;
    succeed(cuEventCreate(&done, CU_EVENT_DISABLE_TIMING));
    succeed(cuEventRecord(done, first));
    succeed(cuStreamWaitEvent(second, done, 0));
    succeed(cuEventDestroy_v2(done));
}

static void copy(void *to, const void *from, size_t size, cudaStream_t stream)
{
    succeed(is_asked("driver") ? (int)cuMemcpyAsync((uintptr_t)to, (uintptr_t)from, size, stream)
                               : (int)cudaMemcpyAsync(to, from, size, cudaMemcpyDefault, stream));
}

/* The plan stays on the default stream, which a non-blocking one does not wait for. */
static void race(void)
{
    const size_t size = POINTS * sizeof(cufftComplex);
    cufftComplex *data = device_memory(size), *copied = is_asked("elsewhere") ? device_memory(size) : data,
                 *host = NULL;
    CUstream copies, transforms;
    CUfunction spin = kernel(SPIN);
    cufftHandle plan;

    succeed(cuStreamCreate(&copies, CU_STREAM_NON_BLOCKING));
    if (!succeed(cudaMallocHost((void **)&host, size))) return;
    for (int i = 0; i < POINTS; i++)
        host[i] = (cufftComplex){1, 0};
    succeed(cufftPlan1d(&plan, POINTS, CUFFT_C2C, 1));
    succeed(cufftSetStream(plan, transforms = is_asked("same_stream") ? copies : NULL));
    /* A first run may load kernels, and wait for the whole GPU. */
    launch(spin, 0, NULL);
    succeed(cudaDeviceSynchronize());
    succeed(cufftExecC2C(plan, data, data, CUFFT_FORWARD));
    succeed(cudaDeviceSynchronize());

    if (is_asked("early_transform")) launch(spin, LONG_NANOSECONDS, copies);
    copy(copied, host, size, copies);
    if (is_asked("early_transform"))
        order(copies, transforms);
    else
    {
        succeed(cudaDeviceSynchronize());
        launch(spin, LONG_NANOSECONDS, transforms);
    }
    succeed(cufftExecC2C(plan, data, data, CUFFT_FORWARD));
    if (is_asked("early_copy"))
        order(transforms, copies);
    else
        succeed(cudaDeviceSynchronize());
    copy(host, copied, size, copies);
    succeed(cudaDeviceSynchronize());
    tell(host[0].x, copied == data ? POINTS : 1);
    succeed(cufftDestroy(plan));
    succeed(cudaFreeHost(host));
}

/* Like many a program, it looks only at cuFFT's results. */
static void earlier_fault(void)
{
    cufftComplex *data = device_memory(POINTS * sizeof(cufftComplex));
    CUfunction spin = kernel(SPIN), stray = kernel(STRAY);
    cufftHandle plan;

    succeed(cufftPlan1d(&plan, POINTS, CUFFT_C2C, 1));
    succeed(cufftExecC2C(plan, data, data, CUFFT_FORWARD));
    succeed(cudaDeviceSynchronize());
    launch(spin, 1000, NULL);
    launch(stray, is_asked("corrected") ? (uintptr_t)data : 256, NULL);
    cudaDeviceSynchronize();
    printf("cufftExecC2C gave %d\n", cufftExecC2C(plan, data, data, CUFFT_FORWARD));
    printf("cufftDestroy gave %d\n", cufftDestroy(plan));
}

static void full_gpu(void)
{
    const size_t room = 256 * MEBIBYTE;
    size_t free_bytes = 0, total_bytes;
    cufftHandle small, large;
    void *ballast = NULL;
    cufftResult result;

    succeed(cufftPlan1d(&small, POINTS, CUFFT_C2C, 1));
    succeed(cudaMemGetInfo(&free_bytes, &total_bytes));
    succeed(cudaMalloc(&ballast, free_bytes - room));
    printf("took %.0f MiB\n", (double)(free_bytes - room) / MEBIBYTE);
    if (is_asked("corrected")) succeed(cudaFree(ballast));
    /* A large prime needs a work area of several times its data. */
    printf("cufftPlan1d gave %d\n", result = cufftPlan1d(&large, 1000003, CUFFT_C2C, 64));
    if (!result) succeed(cufftDestroy(large));
    succeed(cufftDestroy(small));
}

/* Two long kernels side by side, many short ones, and one whose name the program never says. */
static void kernels(void)
{
    void *data = device_memory(MEBIBYTE), *other = device_memory(MEBIBYTE);
    CUfunction spin = kernel(SPIN), listed[2] = {0};
    CUstream streams[2];
    CUmodule module;

    launch(spin, 0, NULL);
    for (int i = 0; i < 2; i++)
        succeed(cuStreamCreate(&streams[i], CU_STREAM_NON_BLOCKING));
    succeed(cudaDeviceSynchronize());
    for (int i = 0; i < 2; i++)
        launch(spin, LONG_NANOSECONDS, streams[i]);
    succeed(cudaDeviceSynchronize());
    succeed(cudaMemcpy(other, data, MEBIBYTE, cudaMemcpyDeviceToDevice));
    for (int i = 0; i < 2000; i++)
    {
        launch(kernel(STRAY), (uintptr_t)data, NULL);
        if (i % 100 == 99) succeed(cudaDeviceSynchronize());
    }
    succeed(cuModuleLoadData(&module, ".version 6.3\n.target sm_50\n.address_size 64\n"
                                      ".visible .entry _Z6listedi(.param .u32 unused) { ret; }"));
    succeed(cuModuleEnumerateFunctions(listed, 1, module));
    succeed(cuFuncLoad(listed[0]));
    succeed(cudaLaunchKernel(listed[0], (dim3){1, 1, 1}, (dim3){1, 1, 1}, (void *[]){&(int){0}}, 0, NULL));
    succeed(cudaDeviceSynchronize());
}

int main(int argc, char **argv)
{
    argument_count = argc;
    arguments = argv;
    if (!succeed(cudaFree(NULL))) return finish_tests();
    if (is_asked("ignored_layout")) ignored_layout();
    if (is_asked("spectrum_length")) spectrum_length();
    if (is_asked("early_transform") || is_asked("early_copy")) race();
    if (is_asked("earlier_fault")) earlier_fault();
    if (is_asked("full_gpu")) full_gpu();
    if (is_asked("kernels")) kernels();
    return finish_tests();
}
