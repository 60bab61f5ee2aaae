/*
 * A libnvcuvid of release 13.0, which writes down what it receives. To its parser each dated packet is a picture, and a
 * frame is a pattern that depends on all that the decoder was told of that picture.
 */

#include <stdbool.h>
#include <string.h>

#include "nvcuvid.h"
#include "receipt.h"

#define WIDTH 320
#define HEIGHT 240
#define SURFACES 64
#define PARSER_SURFACES 4

struct decoder
{
    unsigned int pitch, height;
    uint32_t surfaces[SURFACES];
};

struct parser
{
    CUVIDPARSERPARAMS params;
    int pictures;
};

CUresult cuvidGetDecoderCaps(CUVIDDECODECAPS *pdc)
{
    if (!pdc) return CUDA_ERROR_INVALID_VALUE;
    RECEIVED(*pdc);
    pdc->bIsSupported = pdc->nNumNVDECs = 1;
    pdc->nOutputFormatMask = 1 << cudaVideoSurfaceFormat_NV12 | 1 << cudaVideoSurfaceFormat_P016;
    pdc->nMaxWidth = pdc->nMaxHeight = 4096;
    pdc->nMaxMBCount = 65536;
    pdc->nMinWidth = pdc->nMinHeight = 16;
    return CUDA_SUCCESS;
}

CUresult cuvidCreateDecoder(CUvideodecoder *phDecoder, CUVIDDECODECREATEINFO *pdci)
{
    const native_CUVIDDECODECREATEINFO *info = (const void *)pdci;
    struct decoder *decoder;

    if (!info) return CUDA_ERROR_INVALID_VALUE;
    RECEIVED(*info);
    *phDecoder = decoder = calloc(1, sizeof(*decoder));
    *decoder = (struct decoder){2 * info->ulTargetWidth, info->ulTargetHeight};
    return CUDA_SUCCESS;
}

CUresult cuvidDestroyDecoder(CUvideodecoder hDecoder)
{
    write_receipt(__func__, NULL, 0);
    free(hDecoder);
    return CUDA_SUCCESS;
}

CUresult cuvidDecodePicture(CUvideodecoder hDecoder, CUVIDPICPARAMS *pPicParams)
{
    uint32_t hash = digest(0, pPicParams->pBitstreamData, pPicParams->nBitstreamDataLen);
    CUVIDPICPARAMS params = *pPicParams;

    hash = digest(hash, params.pSliceDataOffsets, params.nNumSlices * sizeof(*params.pSliceDataOffsets));
    params.pBitstreamData = NULL;
    params.pSliceDataOffsets = NULL;
    RECEIVED(params);
    ((struct decoder *)hDecoder)->surfaces[params.CurrPicIdx % SURFACES] = hash;
    return CUDA_SUCCESS;
}

CUresult cuvidMapVideoFrame64(CUvideodecoder hDecoder, int nPicIdx, unsigned long long *pDevPtr, unsigned int *pPitch,
                              CUVIDPROCPARAMS *pVPP)
{
    const struct decoder *decoder = hDecoder;
    size_t words = (size_t)decoder->pitch * decoder->height / 2;
    uint32_t *frame = calloc(words, sizeof(*frame));

    RECEIVED(*pVPP);
    for (size_t i = 0; i < words; i++)
        frame[i] = decoder->surfaces[nPicIdx % SURFACES] + i;
    *pDevPtr = (uintptr_t)frame;
    *pPitch = decoder->pitch;
    return CUDA_SUCCESS;
}

CUresult cuvidUnmapVideoFrame64(CUvideodecoder hDecoder, unsigned long long DevPtr)
{
    free((void *)DevPtr);
    return CUDA_SUCCESS;
}

CUresult cuvidCreateVideoParser(CUvideoparser *pObj, CUVIDPARSERPARAMS *pParams)
{
    struct parser *parser;

    if (!pParams) return CUDA_ERROR_INVALID_VALUE;
    write_receipt(__func__, pParams, offsetof(CUVIDPARSERPARAMS, pUserData));
    if (pParams->pExtVideoInfo) write_receipt("header", pParams->pExtVideoInfo, sizeof(CUVIDEOFORMATEX));
    *pObj = parser = calloc(1, sizeof(*parser));
    parser->params = *pParams;
    return CUDA_SUCCESS;
}

static int answered(int result)
{
    RECEIVED(result);
    return result;
}

static bool begin_sequence(const CUVIDPARSERPARAMS *params)
{
    CUVIDEOFORMAT format = {.codec = params->CodecType,
                            .frame_rate = {25, 1},
                            .progressive_sequence = 1,
                            .min_num_decode_surfaces = PARSER_SURFACES,
                            .coded_width = WIDTH,
                            .coded_height = HEIGHT,
                            .display_area = {0, 0, WIDTH, HEIGHT},
                            .chroma_format = cudaVideoChromaFormat_420};

    if (params->pfnGetOperatingPoint && answered(params->pfnGetOperatingPoint(params->pUserData, NULL)) < 0)
        return false;
    return answered(params->pfnSequenceCallback(params->pUserData, &format));
}

static bool pass_picture(struct parser *parser, const native_CUVIDSOURCEDATAPACKET *packet)
{
    const CUVIDPARSERPARAMS *params = &parser->params;
    int index = parser->pictures++ % PARSER_SURFACES;
    CUVIDPICPARAMS picture = {
        .CurrPicIdx = index, .nBitstreamDataLen = packet->payload_size, .pBitstreamData = packet->payload};
    CUVIDPARSERDISPINFO shown = {.picture_index = index, .progressive_frame = 1, .timestamp = packet->timestamp};

    if (params->pfnGetSEIMsg && !answered(params->pfnGetSEIMsg(params->pUserData, NULL))) return false;
    return answered(params->pfnDecodePicture(params->pUserData, &picture)) &&
           answered(params->pfnDisplayPicture(params->pUserData, &shown));
}

CUresult cuvidParseVideoData(CUvideoparser obj, CUVIDSOURCEDATAPACKET *pPacket)
{
    const native_CUVIDSOURCEDATAPACKET *packet = (const void *)pPacket;
    native_CUVIDSOURCEDATAPACKET noted;
    struct parser *parser = obj;

    if (!packet) return CUDA_ERROR_INVALID_VALUE;
    noted = *packet;
    noted.payload = NULL;
    RECEIVED(noted);
    if (!(packet->flags & CUVID_PKT_TIMESTAMP)) return CUDA_SUCCESS;
    if (!parser->pictures && !begin_sequence(&parser->params)) return CUDA_ERROR_UNKNOWN;
    return pass_picture(parser, packet) ? CUDA_SUCCESS : CUDA_ERROR_UNKNOWN;
}

CUresult cuvidDestroyVideoParser(CUvideoparser obj)
{
    write_receipt(__func__, NULL, 0);
    free(obj);
    return CUDA_SUCCESS;
}

/* FFmpeg demands these, and calls none. */
__asm__(".irp name, GetDecodeStatus, ReconfigureDecoder, CtxLockCreate, CtxLockDestroy, CtxLock, CtxUnlock, "
        "CreateVideoSourceW, GetSourceVideoFormat, GetSourceAudioFormat\n"
        ".globl cuvid\\name\n.set cuvid\\name, refuse\n.endr");

__attribute__((used)) static CUresult refuse(void)
{
    return CUDA_ERROR_NOT_SUPPORTED;
}
