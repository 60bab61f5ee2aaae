/*
 * Asynchronous sessions, which only Windows has, on the synchronous ones of Linux.
 *
 * A picture's event is set at the moment from which a synchronous program may lock its output. The GPU may still be at
 * work then, so locking waits for it, and reports its failure. The program cannot get at the output any sooner.
 */

#include "completions.h"
#include "core/log.h"
#include "nvenc_functions.h"

/* Room for the program's struct in any version. A newer driver may read on, into what are now reserved zeros. */
union copy
{
    char bytes[4096];
    NV_ENC_INITIALIZE_PARAMS initialize;
    NV_ENC_RECONFIGURE_PARAMS reconfigure;
    NV_ENC_PIC_PARAMS picture;
    NV_ENC_MEONLY_PARAMS motion;
    NV_ENC_RESTORE_ENCODER_STATE_PARAMS restore;
};

/* Each struct begins with its version, which holds the SDK's release and so tells its size. */
static void copy_params(union copy *copy, const struct type *type, const void *params)
{
    uint32_t version = *(const uint32_t *)params;

    memset(copy, 0, sizeof(*copy));
    memcpy(copy, params, type_size(type, RELEASE(version & 0xff, version >> 24 & 0xf)));
}

static NV_ENC_INITIALIZE_PARAMS *synchronous(union copy *copy, NV_ENC_INITIALIZE_PARAMS *params)
{
    if (!params || !params->enableEncodeAsync) return params;
    copy_params(copy, &type_NV_ENC_INITIALIZE_PARAMS, params);
    copy->initialize.enableEncodeAsync = 0;
    return &copy->initialize;
}

/* The driver reports success for pictures that it still keeps for looking ahead, but their output cannot be locked. */
static unsigned int lookahead_of(const NV_ENC_CONFIG *config)
{
    bool looks_ahead = (config->rcParams.bits & (enableLookahead | enableExtLookahead)) == enableLookahead;

    return looks_ahead ? config->rcParams.lookaheadDepth : 0;
}

/* A reference, or NULL for a synchronous session. */
static struct completions *find_async(void *encoder)
{
    struct completions *completions = completions_find(encoder);

    if (!completions || completions->is_async) return completions;
    object_release(completions);
    return NULL;
}

NVENCSTATUS wrap_NvEncGetEncodeCaps(const union functions *native, void *encoder, NV_ENC_GUID encodeGUID,
                                    NV_ENC_CAPS_PARAM *params, int *capsVal)
{
    NVENCSTATUS status = native->NvEncGetEncodeCaps(encoder, encodeGUID, params, capsVal);

    if (!status && params->capsToQuery == NV_ENC_CAPS_ASYNC_ENCODE_SUPPORT) *capsVal = 1;
    return status;
}

NVENCSTATUS wrap_NvEncInitializeEncoder(const union functions *native, void *encoder, NV_ENC_INITIALIZE_PARAMS *params)
{
    struct completions *completions;
    NVENCSTATUS status;
    union copy copy;

    if (!encoder || !params || !params->enableEncodeAsync) return native->NvEncInitializeEncoder(encoder, params);
    if (!(completions = completions_make(encoder))) return NV_ENC_ERR_OUT_OF_MEMORY;
    if (!(status = native->NvEncInitializeEncoder(encoder, synchronous(&copy, params))))
    {
        completions->lookahead = params->encodeConfig ? lookahead_of(params->encodeConfig) : 0;
        completions->is_async = true;
    }
    object_release(completions);
    return status;
}

static NVENCSTATUS reconfigure_async(const union functions *native, void *encoder, struct completions *completions,
                                     const NV_ENC_RECONFIGURE_PARAMS *params)
{
    const NV_ENC_CONFIG *config = params->reInitEncodeParams.encodeConfig;
    NVENCSTATUS status;
    union copy copy;

    copy_params(&copy, &type_NV_ENC_RECONFIGURE_PARAMS, params);
    copy.reconfigure.reInitEncodeParams.enableEncodeAsync = 0;
    status = native->NvEncReconfigureEncoder(encoder, &copy.reconfigure);
    if (!status && config) completions->lookahead = lookahead_of(config);
    return status;
}

NVENCSTATUS wrap_NvEncReconfigureEncoder(const union functions *native, void *encoder,
                                         NV_ENC_RECONFIGURE_PARAMS *params)
{
    struct completions *completions = params ? find_async(encoder) : NULL;
    NVENCSTATUS status = NV_ENC_ERR_UNSUPPORTED_PARAM;

    if (!completions) return native->NvEncReconfigureEncoder(encoder, params);
    if (params->reInitEncodeParams.enableEncodeAsync)
        status = reconfigure_async(native, encoder, completions, params);
    else
        ERR_ONCE("NvEncReconfigureEncoder: an asynchronous session cannot become synchronous");
    object_release(completions);
    return status;
}

NVENCSTATUS wrap_NvEncGetSequenceParamEx(const union functions *native, void *encoder, NV_ENC_INITIALIZE_PARAMS *params,
                                         NV_ENC_SEQUENCE_PARAM_PAYLOAD *payload)
{
    union copy copy;

    return native->NvEncGetSequenceParamEx(encoder, synchronous(&copy, params), payload);
}

NVENCSTATUS wrap_NvEncDestroyEncoder(const union functions *native, void *encoder)
{
    struct completions *completions = completions_take(encoder);
    NVENCSTATUS status = native->NvEncDestroyEncoder(encoder);

    if (status && completions)
        completions_put_back(completions);
    else
        object_release(completions);
    return status;
}

NVENCSTATUS wrap_NvEncRegisterAsyncEvent(const union functions *native, void *encoder, NV_ENC_EVENT_PARAMS *params)
{
    struct completions *completions;
    NVENCSTATUS status;

    if (!encoder || !params) return NV_ENC_ERR_INVALID_PTR;
    if (!(completions = completions_make(encoder))) return NV_ENC_ERR_OUT_OF_MEMORY;
    status = completions_register(completions, params->completionEvent);
    object_release(completions);
    return status;
}

NVENCSTATUS wrap_NvEncUnregisterAsyncEvent(const union functions *native, void *encoder, NV_ENC_EVENT_PARAMS *params)
{
    struct completions *completions;
    NVENCSTATUS status;

    if (!encoder || !params) return NV_ENC_ERR_INVALID_PTR;
    if (!(completions = completions_find(encoder))) return NV_ENC_ERR_EVENT_NOT_REGISTERD;
    status = completions_unregister(completions, params->completionEvent);
    object_release(completions);
    return status;
}

NVENCSTATUS wrap_NvEncEncodePicture(const union functions *native, void *encoder, NV_ENC_PIC_PARAMS *params)
{
    struct completions *completions = params ? find_async(encoder) : NULL;
    NVENCSTATUS status = NV_ENC_SUCCESS;
    union copy copy;
    bool is_end;

    if (!completions) return native->NvEncEncodePicture(encoder, params);
    is_end = params->encodePicFlags & NV_ENC_PIC_FLAG_EOS;
    if (params->completionEvent || !is_end)
        status = completions_await(completions, params->completionEvent, params->outputBitstream);
    if (!status)
    {
        copy_params(&copy, &type_NV_ENC_PIC_PARAMS, params);
        copy.picture.completionEvent = NULL;
        status = native->NvEncEncodePicture(encoder, &copy.picture);
        completions_settle(completions, params->completionEvent, status, is_end ? 0 : completions->lookahead);
    }
    object_release(completions);
    return status;
}

NVENCSTATUS wrap_NvEncRunMotionEstimationOnly(const union functions *native, void *encoder,
                                              NV_ENC_MEONLY_PARAMS *params)
{
    struct completions *completions = params ? find_async(encoder) : NULL;
    NVENCSTATUS status;
    union copy copy;

    if (!completions) return native->NvEncRunMotionEstimationOnly(encoder, params);
    if (!(status = completions_await(completions, params->completionEvent, params->mvBuffer)))
    {
        copy_params(&copy, &type_NV_ENC_MEONLY_PARAMS, params);
        copy.motion.completionEvent = NULL;
        status = native->NvEncRunMotionEstimationOnly(encoder, &copy.motion);
        completions_settle(completions, params->completionEvent, status, 0);
    }
    object_release(completions);
    return status;
}

/* It has an event only where it writes a picture, which happens with AV1. */
NVENCSTATUS wrap_NvEncRestoreEncoderState(const union functions *native, void *encoder,
                                          NV_ENC_RESTORE_ENCODER_STATE_PARAMS *params)
{
    struct completions *completions = params && params->completionEvent ? find_async(encoder) : NULL;
    NVENCSTATUS status;
    union copy copy;

    if (!completions) return native->NvEncRestoreEncoderState(encoder, params);
    if (!(status = completions_await(completions, params->completionEvent, params->outputBitstream)))
    {
        copy_params(&copy, &type_NV_ENC_RESTORE_ENCODER_STATE_PARAMS, params);
        copy.restore.completionEvent = NULL;
        status = native->NvEncRestoreEncoderState(encoder, &copy.restore);
        completions_settle(completions, params->completionEvent, status, 0);
    }
    object_release(completions);
    return status;
}

/* A program that has seen the event may ask not to wait, and still expects the whole picture. */
NVENCSTATUS wrap_NvEncLockBitstream(const union functions *native, void *encoder, NV_ENC_LOCK_BITSTREAM *params)
{
    struct completions *completions = params && params->bits & doNotWait ? find_async(encoder) : NULL;
    NVENCSTATUS status = NV_ENC_ERR_LOCK_BUSY;

    if (!completions) return native->NvEncLockBitstream(encoder, params);
    if (!completions_awaits(completions, params->outputBitstream))
    {
        params->bits &= ~doNotWait;
        status = native->NvEncLockBitstream(encoder, params);
        params->bits |= doNotWait;
    }
    object_release(completions);
    return status;
}
