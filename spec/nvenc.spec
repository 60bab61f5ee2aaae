# The driver's video encoder, NVENC. docs/spec.md gives the syntax.

title NVENC
role driver
yields NvEncodeAPICreateInstance
versions Video Codec SDK
remedy install the libnvidia-encode of NVIDIA's Linux driver, which may be a package of its own
header nvEncodeAPI.h
table NvEncodeAPICreateInstance
status NVENCSTATUS
pending NV_ENC_ERR_NEED_MORE_INPUT
unsupported NV_ENC_ERR_UNIMPLEMENTED
unavailable NV_ENC_ERR_NO_ENCODE_DEVICE
invalid NV_ENC_ERR_INVALID_PARAM
exhausted NV_ENC_ERR_OUT_OF_MEMORY

library libnvidia-encode.so.1

dll nvEncodeAPI64 13.1.0

@ stdcall NvEncodeAPIGetMaxSupportedVersion(out uint32_t *version:hex)
@ stdcall NvEncodeAPICreateInstance(in NV_ENCODE_API_FUNCTION_LIST *functionList) wrap

# Sessions

@ stdcall -slot=1 -blocks NvEncOpenEncodeSession(void *device, uint32_t deviceType:NV_ENC_DEVICE_TYPE,
    out void **encoder) wrap
@ stdcall -slot=30 -blocks NvEncOpenEncodeSessionEx(in NV_ENC_OPEN_ENCODE_SESSION_EX_PARAMS *params,
    out void **encoder) wrap
@ stdcall -slot=12 -blocks NvEncInitializeEncoder(void *encoder, in NV_ENC_INITIALIZE_PARAMS *params) wrap
@ stdcall -slot=33 -blocks NvEncReconfigureEncoder(void *encoder, in NV_ENC_RECONFIGURE_PARAMS *params) wrap
@ stdcall -slot=28 -blocks NvEncDestroyEncoder(void *encoder) wrap
@ stdcall -slot=24 NvEncRegisterAsyncEvent(void *encoder, in NV_ENC_EVENT_PARAMS *params) wrap
@ stdcall -slot=25 NvEncUnregisterAsyncEvent(void *encoder, in NV_ENC_EVENT_PARAMS *params) wrap
@ stdcall -slot=39 -since=9.1 NvEncSetIOCudaStreams(void *encoder, NV_ENC_CUSTREAM_PTR inputStream,
    NV_ENC_CUSTREAM_PTR outputStream)
@ stdcall -slot=38 -since=9.1 const char *NvEncGetLastErrorString(void *encoder)

# Questions

@ stdcall -slot=2 NvEncGetEncodeGUIDCount(void *encoder, out uint32_t *count)
@ stdcall -slot=5 NvEncGetEncodeGUIDs(void *encoder, out NV_ENC_GUID GUIDs[size], uint32_t size, out uint32_t *count)
@ stdcall -slot=3 NvEncGetEncodeProfileGUIDCount(void *encoder, NV_ENC_GUID encodeGUID, out uint32_t *count)
@ stdcall -slot=4 NvEncGetEncodeProfileGUIDs(void *encoder, NV_ENC_GUID encodeGUID, out NV_ENC_GUID profileGUIDs[size],
    uint32_t size, out uint32_t *count)
@ stdcall -slot=6 NvEncGetInputFormatCount(void *encoder, NV_ENC_GUID encodeGUID, out uint32_t *count)
@ stdcall -slot=7 NvEncGetInputFormats(void *encoder, NV_ENC_GUID encodeGUID, out NV_ENC_BUFFER_FORMAT inputFmts[size],
    uint32_t size, out uint32_t *count)
@ stdcall -slot=8 NvEncGetEncodeCaps(void *encoder, NV_ENC_GUID encodeGUID, in NV_ENC_CAPS_PARAM *params,
    out int *capsVal) wrap
@ stdcall -slot=9 NvEncGetEncodePresetCount(void *encoder, NV_ENC_GUID encodeGUID, out uint32_t *count)
@ stdcall -slot=10 NvEncGetEncodePresetGUIDs(void *encoder, NV_ENC_GUID encodeGUID, out NV_ENC_GUID presetGUIDs[size],
    uint32_t size, out uint32_t *count)
@ stdcall -slot=11 NvEncGetEncodePresetConfig(void *encoder, NV_ENC_GUID encodeGUID, NV_ENC_GUID presetGUID,
    out NV_ENC_PRESET_CONFIG *presetConfig)
@ stdcall -slot=40 -since=10.0 NvEncGetEncodePresetConfigEx(void *encoder, NV_ENC_GUID encodeGUID,
    NV_ENC_GUID presetGUID, NV_ENC_TUNING_INFO tuningInfo, out NV_ENC_PRESET_CONFIG *presetConfig)
@ stdcall -slot=22 NvEncGetEncodeStats(void *encoder, NV_ENC_STAT *encodeStats)
@ stdcall -slot=23 NvEncGetSequenceParams(void *encoder, in NV_ENC_SEQUENCE_PARAM_PAYLOAD *payload)
@ stdcall -slot=41 -since=10.0 NvEncGetSequenceParamEx(void *encoder, in NV_ENC_INITIALIZE_PARAMS *params,
    in NV_ENC_SEQUENCE_PARAM_PAYLOAD *payload) wrap

# Buffers

@ stdcall -slot=13 NvEncCreateInputBuffer(void *encoder, inout NV_ENC_CREATE_INPUT_BUFFER *params)
@ stdcall -slot=14 NvEncDestroyInputBuffer(void *encoder, NV_ENC_INPUT_PTR inputBuffer)
@ stdcall -slot=20 -blocks NvEncLockInputBuffer(void *encoder, inout NV_ENC_LOCK_INPUT_BUFFER *params)
@ stdcall -slot=21 NvEncUnlockInputBuffer(void *encoder, NV_ENC_INPUT_PTR inputBuffer)
@ stdcall -slot=15 NvEncCreateBitstreamBuffer(void *encoder, inout NV_ENC_CREATE_BITSTREAM_BUFFER *params)
@ stdcall -slot=16 NvEncDestroyBitstreamBuffer(void *encoder, NV_ENC_OUTPUT_PTR bitstreamBuffer)
@ stdcall -slot=18 -blocks NvEncLockBitstream(void *encoder, inout NV_ENC_LOCK_BITSTREAM *params) wrap
@ stdcall -slot=19 NvEncUnlockBitstream(void *encoder, NV_ENC_OUTPUT_PTR bitstreamBuffer)
@ stdcall -slot=35 NvEncCreateMVBuffer(void *encoder, inout NV_ENC_CREATE_MV_BUFFER *params)
@ stdcall -slot=36 NvEncDestroyMVBuffer(void *encoder, NV_ENC_OUTPUT_PTR mvBuffer)
@ stdcall -slot=31 NvEncRegisterResource(void *encoder, inout NV_ENC_REGISTER_RESOURCE *params) wrap
@ stdcall -slot=32 NvEncUnregisterResource(void *encoder, NV_ENC_REGISTERED_PTR registeredResource)
@ stdcall -slot=26 NvEncMapInputResource(void *encoder, inout NV_ENC_MAP_INPUT_RESOURCE *params)
@ stdcall -slot=27 NvEncUnmapInputResource(void *encoder, NV_ENC_INPUT_PTR mappedInputBuffer)

# Work

@ stdcall -slot=17 -blocks NvEncEncodePicture(void *encoder, in NV_ENC_PIC_PARAMS *params) wrap
@ stdcall -slot=37 -blocks NvEncRunMotionEstimationOnly(void *encoder, in NV_ENC_MEONLY_PARAMS *params) wrap
@ stdcall -slot=42 -since=12.1 NvEncRestoreEncoderState(void *encoder,
    in NV_ENC_RESTORE_ENCODER_STATE_PARAMS *params) wrap
@ stdcall -slot=43 -since=12.1 -blocks NvEncLookaheadPicture(void *encoder, in NV_ENC_LOOKAHEAD_PIC_PARAMS *params)
@ stdcall -slot=29 NvEncInvalidateRefFrames(void *encoder, uint64_t invalidRefFrameTimeStamp)
