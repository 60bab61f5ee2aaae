/*
 * Prints what the driver's codecs answer, to compare between Windows and Linux. It asks for the encoder in the name of
 * each release of the SDK, in one process.
 */

#include <stdio.h>

#include "cuda.h"
#include "nvEncodeAPI.h"
#include "nvcuvid.h"
#include "test.h"

#define STRUCT_VERSION(number, api) (0x70000000U | (number) << 16 | (api))

static void ask_decoder(cudaVideoCodec codec)
{
    CUVIDDECODECAPS caps = {codec, cudaVideoChromaFormat_420};
    CUresult status = cuvidGetDecoderCaps(&caps);

    printf("codec %d: status %d, supported %d, up to %u x %u\n", codec, status, caps.bIsSupported, caps.nMaxWidth,
           caps.nMaxHeight);
}

static void use_lock(CUcontext context)
{
    CUvideoctxlock lock;
    CUcontext inside = NULL;
    CUresult status = cuvidCtxLockCreate(&lock, context);

    printf("lock: status %d\n", status);
    if (status) return;
    succeed(cuCtxPopCurrent_v2(&context));
    succeed(cuvidCtxLock(lock, 0));
    succeed(cuCtxGetCurrent(&inside));
    printf("the lock makes its context current: %d\n", inside == context);
    succeed(cuvidCtxUnlock(lock, 0));
    succeed(cuCtxPushCurrent_v2(context));
    succeed(cuvidCtxLockDestroy(lock));
}

static void ask_encoder(CUcontext context, uint32_t major, uint32_t minor)
{
    uint32_t api = major | minor << 24;
    NV_ENCODE_API_FUNCTION_LIST list = {STRUCT_VERSION(2, api)};
    NV_ENC_OPEN_ENCODE_SESSION_EX_PARAMS params = {STRUCT_VERSION(1, api), NV_ENC_DEVICE_TYPE_CUDA, context, NULL, api};
    NVENCSTATUS status = NvEncodeAPICreateInstance(&list);
    void *encoder = NULL;

    printf("release %u.%u: table %d, functions ", major, minor, status);
    for (size_t i = 0; i < ARRAY_SIZE(list.rest); i++)
        if (list.rest[i]) printf("%zu ", i + 1);
    if (!status)
        status =
            ((__typeof__(NvEncOpenEncodeSessionEx) *)list.rest[SLOT_NvEncOpenEncodeSessionEx - 1])(&params, &encoder);
    printf("and session %d\n", status);
    if (encoder) ((__typeof__(NvEncDestroyEncoder) *)list.rest[SLOT_NvEncDestroyEncoder - 1])(encoder);
}

int main(void)
{
    static const uint32_t releases[] = {0xd1, 0xd0, 0xc2, 0xc1, 0xc0, 0xb1, 0xb0, 0xa0, 0x91, 0x90, 0x82, 0x81, 0x80};
    CUcontext context = NULL;
    uint32_t newest = 0;

    succeed(cuInit(0));
    succeed(cuCtxCreate_v2(&context, 0, 0));
    for (cudaVideoCodec codec = cudaVideoCodec_MPEG1; codec <= cudaVideoCodec_AV1; codec++)
        ask_decoder(codec);
    use_lock(context);
    succeed(NvEncodeAPIGetMaxSupportedVersion(&newest));
    printf("newest release: %x\n", newest);
    for (size_t i = 0; i < ARRAY_SIZE(releases); i++)
        ask_encoder(context, releases[i] >> 4, releases[i] & 0xf);
    succeed(cuCtxDestroy_v2(context));
    return finish_tests();
}
