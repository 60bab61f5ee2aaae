# The video encoder's types, which lie alike on Windows and on Linux, bit-fields included.
# A field named rest holds all that we need not read. The fields before it have not moved since release 8.0 of the SDK.

opaque NV_ENC_STAT
typedef void *NV_ENC_INPUT_PTR
typedef void *NV_ENC_OUTPUT_PTR
typedef void *NV_ENC_REGISTERED_PTR
typedef void *NV_ENC_CUSTREAM_PTR

guid NV_ENC_GUID
    NV_ENC_CODEC_H264_GUID = 6bc82762-4e63-4ca4-aa85-1e50f321f6bf
    NV_ENC_CODEC_HEVC_GUID = 790cdc88-4522-4d7b-9425-bda9975f7603
    NV_ENC_CODEC_AV1_GUID = 0a352289-0aa7-4759-862d-5d15cd16d254
    NV_ENC_CODEC_PROFILE_AUTOSELECT_GUID = bfd6f8e7-233c-4341-8b3e-4818523803f4
    NV_ENC_H264_PROFILE_BASELINE_GUID = 0727bcaa-78c4-4c83-8c2f-ef3dff267c6a
    NV_ENC_H264_PROFILE_MAIN_GUID = 60b5c1d4-67fe-4790-94d5-c4726d7b6e6d
    NV_ENC_H264_PROFILE_HIGH_GUID = e7cbc309-4f7a-4b89-af2a-d537c92be310
    NV_ENC_H264_PROFILE_HIGH_10_GUID = 8f0c337e-186c-48e9-a69d-7a8334089758
    NV_ENC_H264_PROFILE_HIGH_422_GUID = ff3242e9-613c-4295-a1e8-2a7fe94d8133
    NV_ENC_H264_PROFILE_HIGH_444_GUID = 7ac663cb-a598-4960-b844-339b261a7d52
    NV_ENC_H264_PROFILE_STEREO_GUID = 40847bf5-33f7-4601-9084-e8fe3c1db8b7
    NV_ENC_H264_PROFILE_PROGRESSIVE_HIGH_GUID = b405afac-f32b-417b-89c4-9abeed3e5978
    NV_ENC_H264_PROFILE_CONSTRAINED_HIGH_GUID = aec1bd87-e85b-48f2-84c3-98bca6285072
    NV_ENC_HEVC_PROFILE_MAIN_GUID = b514c39a-b55b-40fa-878f-f1253b4dfdec
    NV_ENC_HEVC_PROFILE_MAIN10_GUID = fa4d2b6c-3a5b-411a-8018-0a3f5e3c9be5
    NV_ENC_HEVC_PROFILE_FREXT_GUID = 51ec32b5-1b4c-453c-9cbd-b616bd621341
    NV_ENC_AV1_PROFILE_MAIN_GUID = 5f2a39f5-f14e-4f95-9a9e-b76d568fcf97
    NV_ENC_PRESET_P1_GUID = fc0a8d3e-45f8-4cf8-80c7-298871590ebf
    NV_ENC_PRESET_P2_GUID = f581cfb8-88d6-4381-93f0-df13f9c27dab
    NV_ENC_PRESET_P3_GUID = 36850110-3a07-441f-94d5-3670631f91f6
    NV_ENC_PRESET_P4_GUID = 90a7b826-df06-4862-b9d2-cd6d73a08681
    NV_ENC_PRESET_P5_GUID = 21c6e6b4-297a-4cba-998f-b6cbde72ade3
    NV_ENC_PRESET_P6_GUID = 8e75c279-6299-4ab6-8302-0b215a335cf5
    NV_ENC_PRESET_P7_GUID = 84848c12-6f71-4c13-931b-53e283f57974
    NV_ENC_PRESET_DEFAULT_GUID = b2dfb705-4ebd-4c49-9b5f-24a777d3e587
    NV_ENC_PRESET_HP_GUID = 60e4c59f-e846-4484-a56d-cd45be9fddf6
    NV_ENC_PRESET_HQ_GUID = 34dba71d-a77b-4b8f-9c3e-b6d5da24c012
    NV_ENC_PRESET_BD_GUID = 82e3e450-bdbb-4e40-989c-82a90df9ef32
    NV_ENC_PRESET_LOW_LATENCY_DEFAULT_GUID = 49df21c5-6dfa-4feb-9787-6acc9effb726
    NV_ENC_PRESET_LOW_LATENCY_HQ_GUID = c5f733b9-ea97-4cf9-bec2-bf78a74fd105
    NV_ENC_PRESET_LOW_LATENCY_HP_GUID = 67082a44-4bad-48fa-98ea-93056d150a58
    NV_ENC_PRESET_LOSSLESS_DEFAULT_GUID = d5bfb716-c604-44e7-9bb8-dea5510fc3ac
    NV_ENC_PRESET_LOSSLESS_HP_GUID = 149998e7-2364-411d-82ef-179888093409
    NV_ENC_H264_PROFILE_SVC_TEMPORAL_SCALABILTY = ce788d20-aaa9-4318-92bb-ac7e858c8d36

enum NVENCSTATUS
    NV_ENC_SUCCESS = 0
    NV_ENC_ERR_NO_ENCODE_DEVICE = 1
    NV_ENC_ERR_UNSUPPORTED_DEVICE = 2
    NV_ENC_ERR_INVALID_ENCODERDEVICE = 3
    NV_ENC_ERR_INVALID_DEVICE = 4
    NV_ENC_ERR_DEVICE_NOT_EXIST = 5
    NV_ENC_ERR_INVALID_PTR = 6
    NV_ENC_ERR_INVALID_EVENT = 7
    NV_ENC_ERR_INVALID_PARAM = 8
    NV_ENC_ERR_INVALID_CALL = 9
    NV_ENC_ERR_OUT_OF_MEMORY = 10
    NV_ENC_ERR_ENCODER_NOT_INITIALIZED = 11
    NV_ENC_ERR_UNSUPPORTED_PARAM = 12
    NV_ENC_ERR_LOCK_BUSY = 13
    NV_ENC_ERR_NOT_ENOUGH_BUFFER = 14
    NV_ENC_ERR_INVALID_VERSION = 15
    NV_ENC_ERR_MAP_FAILED = 16
    NV_ENC_ERR_NEED_MORE_INPUT = 17
    NV_ENC_ERR_ENCODER_BUSY = 18
    NV_ENC_ERR_EVENT_NOT_REGISTERD = 19
    NV_ENC_ERR_GENERIC = 20
    NV_ENC_ERR_INCOMPATIBLE_CLIENT_KEY = 21
    NV_ENC_ERR_UNIMPLEMENTED = 22
    NV_ENC_ERR_RESOURCE_REGISTER_FAILED = 23
    NV_ENC_ERR_RESOURCE_NOT_REGISTERED = 24
    NV_ENC_ERR_RESOURCE_NOT_MAPPED = 25
    NV_ENC_ERR_NEED_MORE_OUTPUT = 26

enum NV_ENC_CAPS
    NV_ENC_CAPS_NUM_MAX_BFRAMES = 0
    NV_ENC_CAPS_SUPPORTED_RATECONTROL_MODES = 1
    NV_ENC_CAPS_SUPPORT_FIELD_ENCODING = 2
    NV_ENC_CAPS_SUPPORT_MONOCHROME = 3
    NV_ENC_CAPS_SUPPORT_FMO = 4
    NV_ENC_CAPS_SUPPORT_QPELMV = 5
    NV_ENC_CAPS_SUPPORT_BDIRECT_MODE = 6
    NV_ENC_CAPS_SUPPORT_CABAC = 7
    NV_ENC_CAPS_SUPPORT_ADAPTIVE_TRANSFORM = 8
    NV_ENC_CAPS_SUPPORT_STEREO_MVC = 9
    NV_ENC_CAPS_NUM_MAX_TEMPORAL_LAYERS = 10
    NV_ENC_CAPS_SUPPORT_HIERARCHICAL_PFRAMES = 11
    NV_ENC_CAPS_SUPPORT_HIERARCHICAL_BFRAMES = 12
    NV_ENC_CAPS_LEVEL_MAX = 13
    NV_ENC_CAPS_LEVEL_MIN = 14
    NV_ENC_CAPS_SEPARATE_COLOUR_PLANE = 15
    NV_ENC_CAPS_WIDTH_MAX = 16
    NV_ENC_CAPS_HEIGHT_MAX = 17
    NV_ENC_CAPS_SUPPORT_TEMPORAL_SVC = 18
    NV_ENC_CAPS_SUPPORT_DYN_RES_CHANGE = 19
    NV_ENC_CAPS_SUPPORT_DYN_BITRATE_CHANGE = 20
    NV_ENC_CAPS_SUPPORT_DYN_FORCE_CONSTQP = 21
    NV_ENC_CAPS_SUPPORT_DYN_RCMODE_CHANGE = 22
    NV_ENC_CAPS_SUPPORT_SUBFRAME_READBACK = 23
    NV_ENC_CAPS_SUPPORT_CONSTRAINED_ENCODING = 24
    NV_ENC_CAPS_SUPPORT_INTRA_REFRESH = 25
    NV_ENC_CAPS_SUPPORT_CUSTOM_VBV_BUF_SIZE = 26
    NV_ENC_CAPS_SUPPORT_DYNAMIC_SLICE_MODE = 27
    NV_ENC_CAPS_SUPPORT_REF_PIC_INVALIDATION = 28
    NV_ENC_CAPS_PREPROC_SUPPORT = 29
    NV_ENC_CAPS_ASYNC_ENCODE_SUPPORT = 30
    NV_ENC_CAPS_MB_NUM_MAX = 31
    NV_ENC_CAPS_MB_PER_SEC_MAX = 32
    NV_ENC_CAPS_SUPPORT_YUV444_ENCODE = 33
    NV_ENC_CAPS_SUPPORT_LOSSLESS_ENCODE = 34
    NV_ENC_CAPS_SUPPORT_SAO = 35
    NV_ENC_CAPS_SUPPORT_MEONLY_MODE = 36
    NV_ENC_CAPS_SUPPORT_LOOKAHEAD = 37
    NV_ENC_CAPS_SUPPORT_TEMPORAL_AQ = 38
    NV_ENC_CAPS_SUPPORT_10BIT_ENCODE = 39
    NV_ENC_CAPS_NUM_MAX_LTR_FRAMES = 40
    NV_ENC_CAPS_SUPPORT_WEIGHTED_PREDICTION = 41
    NV_ENC_CAPS_DYNAMIC_QUERY_ENCODER_CAPACITY = 42
    NV_ENC_CAPS_SUPPORT_BFRAME_REF_MODE = 43
    NV_ENC_CAPS_SUPPORT_EMPHASIS_LEVEL_MAP = 44
    NV_ENC_CAPS_WIDTH_MIN = 45
    NV_ENC_CAPS_HEIGHT_MIN = 46
    NV_ENC_CAPS_SUPPORT_MULTIPLE_REF_FRAMES = 47
    NV_ENC_CAPS_SUPPORT_ALPHA_LAYER_ENCODING = 48
    NV_ENC_CAPS_NUM_ENCODER_ENGINES = 49
    NV_ENC_CAPS_SINGLE_SLICE_INTRA_REFRESH = 50
    NV_ENC_CAPS_DISABLE_ENC_STATE_ADVANCE = 51
    NV_ENC_CAPS_OUTPUT_RECON_SURFACE = 52
    NV_ENC_CAPS_OUTPUT_BLOCK_STATS = 53
    NV_ENC_CAPS_OUTPUT_ROW_STATS = 54
    NV_ENC_CAPS_SUPPORT_TEMPORAL_FILTER = 55
    NV_ENC_CAPS_SUPPORT_LOOKAHEAD_LEVEL = 56
    NV_ENC_CAPS_SUPPORT_UNIDIRECTIONAL_B = 57
    NV_ENC_CAPS_SUPPORT_MVHEVC_ENCODE = 58
    NV_ENC_CAPS_SUPPORT_YUV422_ENCODE = 59

enum NV_ENC_DEVICE_TYPE
    NV_ENC_DEVICE_TYPE_DIRECTX = 0
    NV_ENC_DEVICE_TYPE_CUDA = 1
    NV_ENC_DEVICE_TYPE_OPENGL = 2

enum NV_ENC_INPUT_RESOURCE_TYPE
    NV_ENC_INPUT_RESOURCE_TYPE_DIRECTX = 0
    NV_ENC_INPUT_RESOURCE_TYPE_CUDADEVICEPTR = 1
    NV_ENC_INPUT_RESOURCE_TYPE_CUDAARRAY = 2
    NV_ENC_INPUT_RESOURCE_TYPE_OPENGL_TEX = 3

enum NV_ENC_BUFFER_FORMAT
    NV_ENC_BUFFER_FORMAT_UNDEFINED = 0x0
    NV_ENC_BUFFER_FORMAT_NV12 = 0x1
    NV_ENC_BUFFER_FORMAT_YV12 = 0x10
    NV_ENC_BUFFER_FORMAT_IYUV = 0x100
    NV_ENC_BUFFER_FORMAT_YUV444 = 0x1000
    NV_ENC_BUFFER_FORMAT_YUV420_10BIT = 0x10000
    NV_ENC_BUFFER_FORMAT_YUV444_10BIT = 0x100000
    NV_ENC_BUFFER_FORMAT_ARGB = 0x1000000
    NV_ENC_BUFFER_FORMAT_ARGB10 = 0x2000000
    NV_ENC_BUFFER_FORMAT_AYUV = 0x4000000
    NV_ENC_BUFFER_FORMAT_ABGR = 0x10000000
    NV_ENC_BUFFER_FORMAT_ABGR10 = 0x20000000
    NV_ENC_BUFFER_FORMAT_U8 = 0x40000000
    NV_ENC_BUFFER_FORMAT_NV16 = 0x40000001
    NV_ENC_BUFFER_FORMAT_P210 = 0x40000002

enum NV_ENC_BUFFER_USAGE
    NV_ENC_INPUT_IMAGE = 0
    NV_ENC_OUTPUT_MOTION_VECTOR = 1
    NV_ENC_OUTPUT_BITSTREAM = 2
    NV_ENC_OUTPUT_RECON = 4

enum NV_ENC_TUNING_INFO
    NV_ENC_TUNING_INFO_UNDEFINED = 0
    NV_ENC_TUNING_INFO_HIGH_QUALITY = 1
    NV_ENC_TUNING_INFO_LOW_LATENCY = 2
    NV_ENC_TUNING_INFO_ULTRA_LOW_LATENCY = 3
    NV_ENC_TUNING_INFO_LOSSLESS = 4
    NV_ENC_TUNING_INFO_ULTRA_HIGH_QUALITY = 5

enum NV_ENC_PARAMS_RC_MODE
    NV_ENC_PARAMS_RC_CONSTQP = 0
    NV_ENC_PARAMS_RC_VBR = 1
    NV_ENC_PARAMS_RC_CBR = 2
    NV_ENC_PARAMS_RC_CBR_LOWDELAY_HQ = 8
    NV_ENC_PARAMS_RC_CBR_HQ = 16
    NV_ENC_PARAMS_RC_VBR_HQ = 32

enum NV_ENC_PIC_STRUCT
    NV_ENC_PIC_STRUCT_FRAME = 1
    NV_ENC_PIC_STRUCT_FIELD_TOP_BOTTOM = 2
    NV_ENC_PIC_STRUCT_FIELD_BOTTOM_TOP = 3

enum NV_ENC_PIC_TYPE
    NV_ENC_PIC_TYPE_P = 0
    NV_ENC_PIC_TYPE_B = 1
    NV_ENC_PIC_TYPE_I = 2
    NV_ENC_PIC_TYPE_IDR = 3
    NV_ENC_PIC_TYPE_BI = 4
    NV_ENC_PIC_TYPE_SKIPPED = 5
    NV_ENC_PIC_TYPE_INTRA_REFRESH = 6
    NV_ENC_PIC_TYPE_NONREF_P = 7
    NV_ENC_PIC_TYPE_SWITCH = 8
    NV_ENC_PIC_TYPE_UNKNOWN = 255

enum NV_ENC_STATE_RESTORE_TYPE
    NV_ENC_STATE_RESTORE_FULL = 1
    NV_ENC_STATE_RESTORE_RATE_CONTROL = 2
    NV_ENC_STATE_RESTORE_ENCODE = 3

flags NV_ENC_PIC_FLAGS
    NV_ENC_PIC_FLAG_FORCEINTRA = 0x1
    NV_ENC_PIC_FLAG_FORCEIDR = 0x2
    NV_ENC_PIC_FLAG_OUTPUT_SPSPPS = 0x4
    NV_ENC_PIC_FLAG_EOS = 0x8
    NV_ENC_PIC_FLAG_DISABLE_ENC_STATE_ADVANCE = 0x10
    NV_ENC_PIC_FLAG_OUTPUT_RECON_FRAME = 0x20

# Sessions

struct -sparse NV_ENCODE_API_FUNCTION_LIST
    uint32_t version:hex
    uint32_t reserved
    void *rest[318]

struct -sparse NV_ENC_OPEN_ENCODE_SESSION_EX_PARAMS
    uint32_t version:hex
    NV_ENC_DEVICE_TYPE deviceType
    void *device
    void *reserved
    uint32_t apiVersion:hex
    uint32_t rest[381]

struct -sparse NV_ENC_CAPS_PARAM
    uint32_t version:hex
    NV_ENC_CAPS capsToQuery
    uint32_t reserved[62]

struct NV_ENC_QP
    uint32_t qpInterP
    uint32_t qpInterB
    uint32_t qpIntra

flags NV_ENC_RC_BITS
    enableMinQP = 0x1
    enableMaxQP = 0x2
    enableInitialRCQP = 0x4
    enableAQ = 0x8
    enableLookahead = 0x20
    disableIadapt = 0x40
    disableBadapt = 0x80
    enableTemporalAQ = 0x100
    zeroReorderDelay = 0x200
    enableNonRefP = 0x400
    strictGOPTarget = 0x800
    enableExtLookahead = 0x10000

struct -sparse NV_ENC_RC_PARAMS
    uint32_t version:hex
    NV_ENC_PARAMS_RC_MODE rateControlMode
    NV_ENC_QP constQP
    uint32_t averageBitRate
    uint32_t maxBitRate
    uint32_t vbvBufferSize
    uint32_t vbvInitialDelay
    uint32_t bits:NV_ENC_RC_BITS
    NV_ENC_QP minQP
    NV_ENC_QP maxQP
    NV_ENC_QP initialRCQP
    uint32_t temporallayerIdxMask:hex
    unsigned char temporalLayerQP[8]
    unsigned char targetQuality
    unsigned char targetQualityLSB
    unsigned short lookaheadDepth
    uint32_t rest[9]

struct -sparse NV_ENC_CONFIG
    uint32_t version:hex
    NV_ENC_GUID profileGUID
    uint32_t gopLength
    int32_t frameIntervalP
    uint32_t monoChromeEncoding
    uint32_t frameFieldMode
    uint32_t mvPrecision
    NV_ENC_RC_PARAMS rcParams
    uint64_t rest[427]

struct -sparse NV_ENC_PRESET_CONFIG
    uint32_t version:hex
    NV_ENC_CONFIG presetCfg
    uint32_t rest[384]

flags NV_ENC_INITIALIZE_BITS
    reportSliceOffsets = 0x1
    enableSubFrameWrite = 0x2
    enableExternalMEHints = 0x4
    enableMEOnlyMode = 0x8
    enableWeightedPrediction = 0x10

struct -sparse NV_ENC_INITIALIZE_PARAMS
    uint32_t version:hex
    NV_ENC_GUID encodeGUID
    NV_ENC_GUID presetGUID
    uint32_t encodeWidth
    uint32_t encodeHeight
    uint32_t darWidth
    uint32_t darHeight
    uint32_t frameRateNum
    uint32_t frameRateDen
    uint32_t enableEncodeAsync
    uint32_t enablePTD
    uint32_t bits:NV_ENC_INITIALIZE_BITS
    uint32_t privDataSize
    void *privData
    in NV_ENC_CONFIG *encodeConfig
    uint32_t maxEncodeWidth
    uint32_t maxEncodeHeight
    uint32_t maxMEHintCountsPerBlock[8]
    NV_ENC_TUNING_INFO tuningInfo
    uint32_t rest[415]
    -since=7.0 -until=12.1 uint32_t reserved[2]

flags NV_ENC_RECONFIGURE_BITS
    resetEncoder = 0x1
    forceIDR = 0x2

struct -sparse NV_ENC_RECONFIGURE_PARAMS
    uint32_t version:hex
    NV_ENC_INITIALIZE_PARAMS reInitEncodeParams
    uint32_t bits:NV_ENC_RECONFIGURE_BITS

struct -sparse NV_ENC_SEQUENCE_PARAM_PAYLOAD
    uint32_t version:hex
    uint32_t inBufferSize
    uint32_t spsId
    uint32_t ppsId
    void *spsppsBuffer
    uint32_t *outSPSPPSPayloadSize
    uint32_t rest[378]

struct -sparse NV_ENC_EVENT_PARAMS
    uint32_t version:hex
    void *completionEvent
    uint32_t rest[382]

# Buffers

struct -sparse NV_ENC_CREATE_INPUT_BUFFER
    uint32_t version:hex
    uint32_t width
    uint32_t height
    uint32_t memoryHeap
    NV_ENC_BUFFER_FORMAT bufferFmt
    NV_ENC_INPUT_PTR inputBuffer
    uint32_t rest[186]

struct -sparse NV_ENC_CREATE_BITSTREAM_BUFFER
    uint32_t version:hex
    uint32_t size
    uint32_t memoryHeap
    NV_ENC_OUTPUT_PTR bitstreamBuffer
    uint32_t rest[188]

struct -sparse NV_ENC_CREATE_MV_BUFFER
    uint32_t version:hex
    NV_ENC_OUTPUT_PTR mvBuffer
    uint32_t rest[380]
    -since=7.0 -until=12.1 uint32_t reserved[2]

flags NV_ENC_LOCK_BITS
    doNotWait = 0x1
    ltrFrame = 0x2
    getRCStats = 0x4

struct -sparse NV_ENC_LOCK_INPUT_BUFFER
    uint32_t version:hex
    uint32_t bits:NV_ENC_LOCK_BITS
    NV_ENC_INPUT_PTR inputBuffer
    void *bufferDataPtr
    uint32_t pitch
    uint32_t rest[379]

struct -sparse NV_ENC_LOCK_BITSTREAM
    uint32_t version:hex
    uint32_t bits:NV_ENC_LOCK_BITS
    void *outputBitstream
    uint32_t *sliceOffsets
    uint32_t frameIdx
    uint32_t hwEncodeStatus
    uint32_t numSlices
    uint32_t bitstreamSizeInBytes
    uint64_t outputTimeStamp
    uint64_t outputDuration
    void *bitstreamBufferPtr
    NV_ENC_PIC_TYPE pictureType
    NV_ENC_PIC_STRUCT pictureStruct
    uint32_t frameAvgQP
    uint32_t rest[367]
    -since=12.1 -until=12.1 uint32_t reserved[2]

struct -sparse NV_ENC_REGISTER_RESOURCE
    uint32_t version:hex
    NV_ENC_INPUT_RESOURCE_TYPE resourceType
    uint32_t width
    uint32_t height
    uint32_t pitch
    uint32_t subResourceIndex
    void *resourceToRegister
    NV_ENC_REGISTERED_PTR registeredResource
    NV_ENC_BUFFER_FORMAT bufferFormat
    NV_ENC_BUFFER_USAGE bufferUsage
    uint32_t rest[372]

struct -sparse NV_ENC_MAP_INPUT_RESOURCE
    uint32_t version:hex
    uint32_t subResourceIndex
    void *inputResource
    NV_ENC_REGISTERED_PTR registeredResource
    NV_ENC_INPUT_PTR mappedResource
    NV_ENC_BUFFER_FORMAT mappedBufferFmt
    uint32_t rest[377]

# Work

struct -sparse NV_ENC_PIC_PARAMS
    uint32_t version:hex
    uint32_t inputWidth
    uint32_t inputHeight
    uint32_t inputPitch
    uint32_t encodePicFlags:NV_ENC_PIC_FLAGS
    uint32_t frameIdx
    uint64_t inputTimeStamp
    uint64_t inputDuration
    NV_ENC_INPUT_PTR inputBuffer
    NV_ENC_OUTPUT_PTR outputBitstream
    void *completionEvent
    NV_ENC_BUFFER_FORMAT bufferFmt
    NV_ENC_PIC_STRUCT pictureStruct
    NV_ENC_PIC_TYPE pictureType
    uint32_t rest[817]
    -since=12.0 uint32_t reserved[4]

struct -sparse NV_ENC_LOOKAHEAD_PIC_PARAMS
    uint32_t version:hex
    NV_ENC_INPUT_PTR inputBuffer
    NV_ENC_PIC_TYPE pictureType
    uint32_t rest[191]
    -until=12.1 uint32_t reserved[2]

struct -sparse NV_ENC_MEONLY_PARAMS
    uint32_t version:hex
    uint32_t inputWidth
    uint32_t inputHeight
    NV_ENC_INPUT_PTR inputBuffer
    NV_ENC_INPUT_PTR referenceFrame
    NV_ENC_OUTPUT_PTR mvBuffer
    uint32_t formatAndPadding[2]
    void *completionEvent
    uint32_t rest[372]
    -since=7.0 -until=12.1 uint32_t reserved[2]

struct -sparse NV_ENC_RESTORE_ENCODER_STATE_PARAMS
    uint32_t version:hex
    uint32_t bufferIdx
    NV_ENC_STATE_RESTORE_TYPE state
    NV_ENC_OUTPUT_PTR outputBitstream
    void *completionEvent
    uint32_t rest[192]
