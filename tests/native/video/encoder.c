/*
 * A libnvidia-encode that writes down what it receives, without the addresses. A packet is a digest of its picture.
 *
 * Like Linux's, it has no asynchronous mode, and keeps pictures back for B-frames and for looking ahead. Its GPU is
 * always still at work when a program will not wait. It rejects a picture that is one pixel wide, and fails to encode
 * one that is one pixel high. With ENCODER_NEWER it has one function more than we know, and other functions for
 * release 8.
 */

#include <stdbool.h>
#include <string.h>

#include "nvEncodeAPI.h"
#include "receipt.h"

#define MOST_PICTURES 64
#define UNKNOWN_SLOT 44

struct input
{
    char *pixels;
    uint32_t pitch, width, height;
    NV_ENC_BUFFER_FORMAT format;
};

struct output
{
    uint64_t time;
    uint32_t packet;
    bool is_ready, has_failed;
};

struct session
{
    unsigned int interval, lookahead;
    unsigned int submitted, finished;
    struct output *outputs[MOST_PICTURES];
};

static bool is_before(const void *params, unsigned int major, unsigned int minor)
{
    uint32_t version = *(const uint32_t *)params;

    return (version & 0xff) * 16 + (version >> 24 & 0xf) < major * 16 + minor;
}

static NVENCSTATUS open_session(NV_ENC_OPEN_ENCODE_SESSION_EX_PARAMS *params, void **encoder)
{
    RECEIVED(*params);
    *encoder = calloc(1, sizeof(struct session));
    return NV_ENC_SUCCESS;
}

static NVENCSTATUS destroy(void *encoder, void *object)
{
    free(object);
    return NV_ENC_SUCCESS;
}

static NVENCSTATUS destroy_session(void *encoder)
{
    write_receipt(__func__, NULL, 0);
    return destroy(NULL, encoder);
}

static NVENCSTATUS count_codecs(void *encoder, uint32_t *count)
{
    *count = 3;
    return NV_ENC_SUCCESS;
}

static NVENCSTATUS list_codecs(void *encoder, NV_ENC_GUID *codecs, uint32_t size, uint32_t *count)
{
    const NV_ENC_GUID all[] = {NV_ENC_CODEC_H264_GUID, NV_ENC_CODEC_HEVC_GUID, NV_ENC_CODEC_AV1_GUID};

    *count = size < 3 ? size : 3;
    memcpy(codecs, all, *count * sizeof(*all));
    return NV_ENC_SUCCESS;
}

static NVENCSTATUS tell_capability(void *encoder, NV_ENC_GUID codec, NV_ENC_CAPS_PARAM *params, int *value)
{
    NV_ENC_CAPS asked = params->capsToQuery;

    RECEIVED(codec);
    RECEIVED(*params);
    if (!encoder) return NV_ENC_ERR_INVALID_ENCODERDEVICE;
    *value = asked == NV_ENC_CAPS_WIDTH_MAX || asked == NV_ENC_CAPS_HEIGHT_MAX ? 4096 : 4;
    if (asked == NV_ENC_CAPS_ASYNC_ENCODE_SUPPORT || asked == NV_ENC_CAPS_SUPPORT_BFRAME_REF_MODE) *value = 0;
    return NV_ENC_SUCCESS;
}

static NVENCSTATUS tell_preset(void *encoder, NV_ENC_GUID codec, NV_ENC_GUID preset, NV_ENC_TUNING_INFO tuning,
                               NV_ENC_PRESET_CONFIG *config)
{
    RECEIVED(codec);
    RECEIVED(preset);
    RECEIVED(tuning);
    config->presetCfg.gopLength = 250;
    config->presetCfg.frameIntervalP = 1;
    return NV_ENC_SUCCESS;
}

/* The settings begin at this offset in a struct of this size. */
static NVENCSTATUS configure(struct session *session, const void *params, size_t offset, size_t size)
{
    uint64_t copy[256];
    NV_ENC_INITIALIZE_PARAMS *settings = (void *)((char *)memcpy(copy, params, size) + offset);
    const NV_ENC_CONFIG *config = settings->encodeConfig;

    settings->encodeConfig = NULL;
    write_receipt(__func__, copy, size);
    RECEIVED(*config);
    if (settings->enableEncodeAsync) return NV_ENC_ERR_UNSUPPORTED_PARAM;
    session->interval = config->frameIntervalP ?: 1;
    session->lookahead = config->rcParams.bits & enableLookahead ? config->rcParams.lookaheadDepth : 0;
    return NV_ENC_SUCCESS;
}

static NVENCSTATUS initialize(void *encoder, NV_ENC_INITIALIZE_PARAMS *params)
{
    return configure(encoder, params, 0, is_before(params, 12, 2) ? 1808 : 1800);
}

static NVENCSTATUS reconfigure(void *encoder, NV_ENC_RECONFIGURE_PARAMS *params)
{
    return configure(encoder, params, 8, is_before(params, 12, 2) ? 1824 : 1816);
}

static NVENCSTATUS tell_sequence(void *encoder, NV_ENC_SEQUENCE_PARAM_PAYLOAD *payload)
{
    *payload->outSPSPPSPayloadSize = snprintf(payload->spsppsBuffer, payload->inBufferSize, "sequence");
    return NV_ENC_SUCCESS;
}

static NVENCSTATUS foretell_sequence(void *encoder, NV_ENC_INITIALIZE_PARAMS *params,
                                     NV_ENC_SEQUENCE_PARAM_PAYLOAD *payload)
{
    return initialize(&(struct session){0}, params) ?: tell_sequence(encoder, payload);
}

static NVENCSTATUS create_input(void *encoder, NV_ENC_CREATE_INPUT_BUFFER *params)
{
    struct input *input = calloc(1, sizeof(*input) + 4UL * params->width * params->height);

    RECEIVED(*params);
    *input = (struct input){(char *)(input + 1), params->width, params->width, params->height, params->bufferFmt};
    params->inputBuffer = input;
    return NV_ENC_SUCCESS;
}

static NVENCSTATUS lock_input(void *encoder, NV_ENC_LOCK_INPUT_BUFFER *params)
{
    const struct input *input = params->inputBuffer;

    params->bufferDataPtr = input->pixels;
    params->pitch = input->pitch;
    return NV_ENC_SUCCESS;
}

static NVENCSTATUS register_input(void *encoder, NV_ENC_REGISTER_RESOURCE *params)
{
    struct input *input = malloc(sizeof(*input));
    NV_ENC_REGISTER_RESOURCE noted = *params;

    noted.resourceToRegister = NULL;
    RECEIVED(noted);
    *input =
        (struct input){params->resourceToRegister, params->pitch, params->width, params->height, params->bufferFormat};
    params->registeredResource = input;
    return NV_ENC_SUCCESS;
}

static NVENCSTATUS map_input(void *encoder, NV_ENC_MAP_INPUT_RESOURCE *params)
{
    params->mappedResource = params->registeredResource;
    params->mappedBufferFmt = ((struct input *)params->registeredResource)->format;
    return NV_ENC_SUCCESS;
}

static NVENCSTATUS create_output(void *encoder, NV_ENC_CREATE_BITSTREAM_BUFFER *params)
{
    RECEIVED(*params);
    params->bitstreamBuffer = calloc(1, sizeof(struct output));
    return NV_ENC_SUCCESS;
}

static NVENCSTATUS finish(struct session *session, unsigned int count)
{
    while (session->finished < count)
        session->outputs[session->finished++ % MOST_PICTURES]->is_ready = true;
    return NV_ENC_SUCCESS;
}

static NVENCSTATUS encode(void *encoder, NV_ENC_PIC_PARAMS *params)
{
    size_t size = is_before(params, 12, 0) ? 3344 : 3360;
    const struct input *input = params->inputBuffer;
    struct output *output = params->outputBitstream;
    struct session *session = encoder;
    NV_ENC_PIC_PARAMS noted;
    unsigned int index;

    memcpy(&noted, params, size);
    noted.inputBuffer = noted.outputBitstream = NULL;
    write_receipt(params->encodePicFlags & NV_ENC_PIC_FLAG_EOS ? "end" : __func__, &noted, size);
    if (params->encodePicFlags & NV_ENC_PIC_FLAG_EOS) return finish(session, session->submitted);
    if (params->inputWidth == 1) return NV_ENC_ERR_INVALID_PARAM;

    *output = (struct output){params->inputTimeStamp, .has_failed = params->inputHeight == 1};
    for (size_t row = 0; input && row < input->height; row++)
        output->packet = digest(output->packet, input->pixels + row * input->pitch, input->width);
    session->outputs[(index = session->submitted++) % MOST_PICTURES] = output;
    if (index < session->lookahead || (index - session->lookahead) % session->interval)
        return NV_ENC_ERR_NEED_MORE_INPUT;
    return finish(session, session->submitted - session->lookahead);
}

static NVENCSTATUS write_at_once(struct output *output, const void *event)
{
    if (event) return NV_ENC_ERR_INVALID_EVENT;
    if (!output) return NV_ENC_ERR_NEED_MORE_OUTPUT;
    *output = (struct output){.is_ready = true};
    return NV_ENC_SUCCESS;
}

static NVENCSTATUS estimate_motion(void *encoder, NV_ENC_MEONLY_PARAMS *params)
{
    return write_at_once(params->mvBuffer, params->completionEvent);
}

static NVENCSTATUS restore_state(void *encoder, NV_ENC_RESTORE_ENCODER_STATE_PARAMS *params)
{
    return write_at_once(params->outputBitstream, params->completionEvent);
}

static NVENCSTATUS lock_output(void *encoder, NV_ENC_LOCK_BITSTREAM *params)
{
    struct output *output = params->outputBitstream;

    if (!output->is_ready) return NV_ENC_ERR_INVALID_PARAM;
    if (params->bits & doNotWait) return NV_ENC_ERR_LOCK_BUSY;
    if (output->has_failed) return NV_ENC_ERR_GENERIC;
    params->bitstreamBufferPtr = &output->packet;
    params->bitstreamSizeInBytes = sizeof(output->packet);
    params->outputTimeStamp = output->time;
    params->pictureType = NV_ENC_PIC_TYPE_IDR;
    return NV_ENC_SUCCESS;
}

static NVENCSTATUS accept(void)
{
    return NV_ENC_SUCCESS;
}

static NVENCSTATUS refuse(void)
{
    return NV_ENC_ERR_UNIMPLEMENTED;
}

static const char *tell_error(void *encoder)
{
    return "pretended";
}

static void *const functions[] = {
    [SLOT_NvEncOpenEncodeSession] = refuse,
    [SLOT_NvEncOpenEncodeSessionEx] = open_session,
    [SLOT_NvEncDestroyEncoder] = destroy_session,
    [SLOT_NvEncGetEncodeGUIDCount] = count_codecs,
    [SLOT_NvEncGetEncodeGUIDs] = list_codecs,
    [SLOT_NvEncGetEncodeCaps] = tell_capability,
    [SLOT_NvEncGetEncodePresetConfigEx] = tell_preset,
    [SLOT_NvEncInitializeEncoder] = initialize,
    [SLOT_NvEncReconfigureEncoder] = reconfigure,
    [SLOT_NvEncGetSequenceParams] = tell_sequence,
    [SLOT_NvEncGetSequenceParamEx] = foretell_sequence,
    [SLOT_NvEncSetIOCudaStreams] = accept,
    [SLOT_NvEncRegisterAsyncEvent] = refuse,
    [SLOT_NvEncUnregisterAsyncEvent] = refuse,
    [SLOT_NvEncCreateInputBuffer] = create_input,
    [SLOT_NvEncDestroyInputBuffer] = destroy,
    [SLOT_NvEncLockInputBuffer] = lock_input,
    [SLOT_NvEncUnlockInputBuffer] = accept,
    [SLOT_NvEncRegisterResource] = register_input,
    [SLOT_NvEncUnregisterResource] = destroy,
    [SLOT_NvEncMapInputResource] = map_input,
    [SLOT_NvEncUnmapInputResource] = accept,
    [SLOT_NvEncCreateBitstreamBuffer] = create_output,
    [SLOT_NvEncDestroyBitstreamBuffer] = destroy,
    [SLOT_NvEncEncodePicture] = encode,
    [SLOT_NvEncRunMotionEstimationOnly] = estimate_motion,
    [SLOT_NvEncRestoreEncoderState] = restore_state,
    [SLOT_NvEncLockBitstream] = lock_output,
    [SLOT_NvEncUnlockBitstream] = accept,
    [SLOT_NvEncGetLastErrorString] = tell_error,
};

NVENCSTATUS NvEncodeAPIGetMaxSupportedVersion(uint32_t *version)
{
    *version = 0xd1;
    return NV_ENC_SUCCESS;
}

NVENCSTATUS NvEncodeAPICreateInstance(NV_ENCODE_API_FUNCTION_LIST *functionList)
{
    void **slots = (void **)functionList;

    if (!functionList) return NV_ENC_ERR_INVALID_PTR;
    if (is_before(functionList, 8, 0) || !is_before(functionList, 13, 2)) return NV_ENC_ERR_INVALID_VERSION;
    RECEIVED(functionList->version);
    memcpy(slots + 1, functions + 1,
           is_before(functionList, 9, 1) ? SLOT_NvEncRunMotionEstimationOnly * sizeof(*slots)
                                         : sizeof(functions) - sizeof(*slots));
    if (!getenv("ENCODER_NEWER")) return NV_ENC_SUCCESS;
    slots[is_before(functionList, 9, 0) ? SLOT_NvEncEncodePicture : UNKNOWN_SLOT] = accept;
    return NV_ENC_SUCCESS;
}
