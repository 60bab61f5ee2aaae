# The video decoder's types. Each struct has had one size since release 8.0 of the Video Codec SDK.
# A field named rest holds all that we need not read.

import nvcuda

opaque CUcontextlock_st
opaque CUVIDOPERATINGPOINTINFO
opaque CUVIDREGISTERDECODESURFACESINFO
opaque CUVIDSEIMESSAGEINFO
typedef CUcontextlock_st *CUvideoctxlock
typedef void *CUvideodecoder
typedef void *CUvideoparser
typedef void *CUvideosource
typedef long long CUvideotimestamp

enum cudaVideoCodec
    cudaVideoCodec_MPEG1 = 0
    cudaVideoCodec_MPEG2 = 1
    cudaVideoCodec_MPEG4 = 2
    cudaVideoCodec_VC1 = 3
    cudaVideoCodec_H264 = 4
    cudaVideoCodec_JPEG = 5
    cudaVideoCodec_H264_SVC = 6
    cudaVideoCodec_H264_MVC = 7
    cudaVideoCodec_HEVC = 8
    cudaVideoCodec_VP8 = 9
    cudaVideoCodec_VP9 = 10
    cudaVideoCodec_AV1 = 11
    cudaVideoCodec_YUV420 = 0x49595556
    cudaVideoCodec_NV12 = 0x4e563132
    cudaVideoCodec_UYVY = 0x55595659
    cudaVideoCodec_YUYV = 0x59555956
    cudaVideoCodec_YV12 = 0x59563132

enum cudaVideoSurfaceFormat
    cudaVideoSurfaceFormat_NV12 = 0
    cudaVideoSurfaceFormat_P016 = 1
    cudaVideoSurfaceFormat_YUV444 = 2
    cudaVideoSurfaceFormat_YUV444_16Bit = 3
    cudaVideoSurfaceFormat_NV16 = 4
    cudaVideoSurfaceFormat_P216 = 5
    cudaVideoSurfaceFormat_NV12_Opaque = 6
    cudaVideoSurfaceFormat_P016_Opaque = 7
    cudaVideoSurfaceFormat_YUV444_Opaque = 8
    cudaVideoSurfaceFormat_YUV444_16Bit_Opaque = 9
    cudaVideoSurfaceFormat_NV16_Opaque = 10
    cudaVideoSurfaceFormat_P216_Opaque = 11

enum cudaVideoDeinterlaceMode
    cudaVideoDeinterlaceMode_Weave = 0
    cudaVideoDeinterlaceMode_Bob = 1
    cudaVideoDeinterlaceMode_Adaptive = 2

enum cudaVideoChromaFormat
    cudaVideoChromaFormat_Monochrome = 0
    cudaVideoChromaFormat_420 = 1
    cudaVideoChromaFormat_422 = 2
    cudaVideoChromaFormat_444 = 3

enum cuvidDecodeStatus
    cuvidDecodeStatus_Invalid = 0
    cuvidDecodeStatus_InProgress = 1
    cuvidDecodeStatus_Success = 2
    cuvidDecodeStatus_Error = 8
    cuvidDecodeStatus_Error_Concealed = 9

enum cudaVideoState
    cudaVideoState_Error = -1
    cudaVideoState_Stopped = 0
    cudaVideoState_Started = 1

enum cudaAudioCodec
    cudaAudioCodec_MPEG1 = 0
    cudaAudioCodec_MPEG2 = 1
    cudaAudioCodec_MP3 = 2
    cudaAudioCodec_AC3 = 3
    cudaAudioCodec_LPCM = 4
    cudaAudioCodec_AAC = 5

flags cudaVideoCreateFlags
    cudaVideoCreate_Default = 0x0
    cudaVideoCreate_PreferCUDA = 0x1
    cudaVideoCreate_PreferDXVA = 0x2
    cudaVideoCreate_PreferCUVID = 0x4

flags CUvideopacketflags
    CUVID_PKT_ENDOFSTREAM = 0x1
    CUVID_PKT_TIMESTAMP = 0x2
    CUVID_PKT_DISCONTINUITY = 0x4
    CUVID_PKT_ENDOFPICTURE = 0x8
    CUVID_PKT_NOTIFY_EOS = 0x10

flags CUvideosourceformat_flags
    CUVID_FMT_EXTFORMATINFO = 0x100

# Decoders

struct short_rectangle
    short left
    short top
    short right
    short bottom

struct -sparse CUVIDDECODECAPS
    cudaVideoCodec eCodecType
    cudaVideoChromaFormat eChromaFormat
    unsigned int nBitDepthMinus8
    unsigned int reserved1[3]
    unsigned char bIsSupported
    unsigned char nNumNVDECs
    unsigned short nOutputFormatMask:hex
    unsigned int nMaxWidth
    unsigned int nMaxHeight
    unsigned int nMaxMBCount
    unsigned short nMinWidth
    unsigned short nMinHeight
    unsigned int rest[11]

struct -sparse CUVIDDECODECREATEINFO
    unsigned long ulWidth
    unsigned long ulHeight
    unsigned long ulNumDecodeSurfaces
    cudaVideoCodec CodecType
    cudaVideoChromaFormat ChromaFormat
    unsigned long ulCreationFlags:cudaVideoCreateFlags
    unsigned long bitDepthMinus8
    unsigned long ulIntraDecodeOnly
    unsigned long ulMaxWidth
    unsigned long ulMaxHeight
    unsigned long reserved1
    short_rectangle display_area
    cudaVideoSurfaceFormat OutputFormat
    cudaVideoDeinterlaceMode DeinterlaceMode
    unsigned long ulTargetWidth
    unsigned long ulTargetHeight
    unsigned long ulNumOutputSurfaces
    CUvideoctxlock vidLock
    short_rectangle target_rect
    unsigned long enableHistogram
    -since=13.1 unsigned long enableDecodeFeatures
    -until=13.0 unsigned long reserved
    unsigned long reserved2[3]

struct -sparse CUVIDRECONFIGUREDECODERINFO
    unsigned int ulWidth
    unsigned int ulHeight
    unsigned int ulTargetWidth
    unsigned int ulTargetHeight
    unsigned int ulNumDecodeSurfaces
    unsigned int reserved1[12]
    short_rectangle display_area
    short_rectangle target_rect
    unsigned int reserved2[11]

# The codecs' bit-fields, in rest, lie alike on Windows and on Linux.
struct -sparse CUVIDPICPARAMS
    int PicWidthInMbs
    int FrameHeightInMbs
    int CurrPicIdx
    int field_pic_flag
    int bottom_field_flag
    int second_field
    unsigned int nBitstreamDataLen
    const unsigned char *pBitstreamData
    unsigned int nNumSlices
    const unsigned int *pSliceDataOffsets
    int ref_pic_flag
    int intra_pic_flag
    unsigned int rest[1054]

struct -sparse CUVIDPROCPARAMS
    int progressive_frame
    int second_field
    int top_field_first
    int unpaired_field
    unsigned int reserved_flags
    unsigned int reserved_zero
    unsigned long long raw_input_dptr:hex
    unsigned int raw_input_pitch
    unsigned int raw_input_format:hex
    unsigned long long raw_output_dptr:hex
    unsigned int raw_output_pitch
    CUstream output_stream
    unsigned int rest[50]

struct -sparse CUVIDGETDECODESTATUS
    cuvidDecodeStatus decodeStatus
    unsigned int reserved[31]
    void *reserved2[8]

# Parsers and sources

struct video_rate
    unsigned int numerator
    unsigned int denominator

struct video_area
    int left
    int top
    int right
    int bottom

struct -sparse CUVIDEOFORMAT
    cudaVideoCodec codec
    video_rate frame_rate
    unsigned char progressive_sequence
    unsigned char bit_depth_luma_minus8
    unsigned char bit_depth_chroma_minus8
    unsigned char min_num_decode_surfaces
    unsigned int coded_width
    unsigned int coded_height
    video_area display_area
    cudaVideoChromaFormat chroma_format
    unsigned int bitrate
    unsigned int rest[3]
    unsigned int seqhdr_data_length

struct CUVIDAV1SEQHDR
    unsigned int max_width
    unsigned int max_height
    unsigned char reserved[1016]

union sequence_header
    CUVIDAV1SEQHDR av1
    unsigned char raw_seqhdr_data[1024]

struct CUVIDEOFORMATEX
    CUVIDEOFORMAT format
    sequence_header header

struct CUAUDIOFORMAT
    cudaAudioCodec codec
    unsigned int channels
    unsigned int samplespersec
    unsigned int bitrate
    unsigned int reserved[2]

struct CUVIDSOURCEDATAPACKET
    unsigned long flags:CUvideopacketflags
    unsigned long payload_size
    const unsigned char *payload
    CUvideotimestamp timestamp

struct CUVIDPARSERDISPINFO
    int picture_index
    int progressive_frame
    int top_field_first
    int repeat_first_field
    CUvideotimestamp timestamp

# The parser calls these inside cuvidParseVideoData.
callback -relay=on_caller int PFNVIDSEQUENCECALLBACK(void *data, CUVIDEOFORMAT *format)
callback -relay=on_caller int PFNVIDDECODECALLBACK(void *data, CUVIDPICPARAMS *picture)
callback -relay=on_caller int PFNVIDDISPLAYCALLBACK(void *data, CUVIDPARSERDISPINFO *picture)
callback -relay=on_caller int PFNVIDOPPOINTCALLBACK(void *data, CUVIDOPERATINGPOINTINFO *points)
callback -relay=on_caller int PFNVIDSEIMSGCALLBACK(void *data, CUVIDSEIMESSAGEINFO *messages)
# A source has a thread of its own.
callback -relay=packet int PFNVIDSOURCECALLBACK(void *data, CUVIDSOURCEDATAPACKET *packet)

flags CUVID_STREAM_BITS
    bAnnexb = 0x1
    bMemoryOptimize = 0x2

struct -sparse CUVIDPARSERPARAMS
    cudaVideoCodec CodecType
    unsigned int ulMaxNumDecodeSurfaces
    unsigned int ulClockRate
    unsigned int ulErrorThreshold
    unsigned int ulMaxDisplayDelay
    unsigned int bits:CUVID_STREAM_BITS
    unsigned int reserved1[4]
    void *pUserData
    PFNVIDSEQUENCECALLBACK pfnSequenceCallback
    PFNVIDDECODECALLBACK pfnDecodePicture
    PFNVIDDISPLAYCALLBACK pfnDisplayPicture
    PFNVIDOPPOINTCALLBACK pfnGetOperatingPoint
    PFNVIDSEIMSGCALLBACK pfnGetSEIMsg
    void *reserved2[5]
    CUVIDEOFORMATEX *pExtVideoInfo

struct -sparse CUVIDSOURCEPARAMS
    unsigned int ulClockRate
    unsigned int bits:CUVID_STREAM_BITS
    unsigned int reserved1[6]
    void *pUserData
    PFNVIDSOURCECALLBACK pfnVideoDataHandler
    PFNVIDSOURCECALLBACK pfnAudioDataHandler
    void *reserved2[8]
