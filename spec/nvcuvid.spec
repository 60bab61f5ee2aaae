# The driver's video decoder, NVDEC. docs/spec.md gives the syntax.

title NVDEC
role driver
yields cuvidCreateDecoder
versions Video Codec SDK
remedy install the libnvcuvid of NVIDIA's Linux driver, which may be a package of its own
header nvcuvid.h
status CUresult
unsupported CUDA_ERROR_NOT_SUPPORTED
unavailable CUDA_ERROR_NO_DEVICE
exiting CUDA_ERROR_DEINITIALIZED
invalid CUDA_ERROR_INVALID_VALUE
exhausted CUDA_ERROR_OUT_OF_MEMORY

library libnvcuvid.so.1

dll nvcuvid 13.1.0

# Decoders

@ stdcall -since=8.0 cuvidGetDecoderCaps(inout CUVIDDECODECAPS *pdc)
@ stdcall -blocks cuvidCreateDecoder(out CUvideodecoder *phDecoder, -as=native in CUVIDDECODECREATEINFO *pdci)
@ stdcall -since=8.2 -blocks cuvidReconfigureDecoder(CUvideodecoder hDecoder,
    in CUVIDRECONFIGUREDECODERINFO *pDecReconfigParams)
@ stdcall -blocks cuvidDestroyDecoder(CUvideodecoder hDecoder)
@ stdcall -since=13.1 cuvidRegisterDecodeSurfaces(CUvideodecoder hDecoder,
    CUVIDREGISTERDECODESURFACESINFO *pDecSurfInfo)
@ stdcall -blocks cuvidDecodePicture(CUvideodecoder hDecoder, in CUVIDPICPARAMS *pPicParams)
@ stdcall -since=13.1 cuvidDecodePictureAsync(CUvideodecoder hDecoder, in CUVIDPICPARAMS *pPicParams, CUstream stream)
@ stdcall -since=8.2 cuvidGetDecodeStatus(CUvideodecoder hDecoder, int nPicIdx, out CUVIDGETDECODESTATUS *pDecodeStatus)
@ stdcall -blocks cuvidMapVideoFrame(CUvideodecoder hDecoder, int nPicIdx, out unsigned int *pDevPtr:hex,
    out unsigned int *pPitch, in CUVIDPROCPARAMS *pVPP)
@ stdcall -blocks cuvidMapVideoFrame64(CUvideodecoder hDecoder, int nPicIdx, out unsigned long long *pDevPtr:hex,
    out unsigned int *pPitch, in CUVIDPROCPARAMS *pVPP)
@ stdcall cuvidUnmapVideoFrame(CUvideodecoder hDecoder, unsigned int DevPtr:hex)
@ stdcall cuvidUnmapVideoFrame64(CUvideodecoder hDecoder, unsigned long long DevPtr:hex)
@ stdcall cuvidGetVideoFrameSurface() unsupported "the Linux decoder has no Direct3D 9 surfaces"

# Context locks

@ stdcall cuvidCtxLockCreate(out CUvideoctxlock *pLock, CUcontext ctx)
@ stdcall cuvidCtxLockDestroy(CUvideoctxlock lck)
@ stdcall -blocks cuvidCtxLock(CUvideoctxlock lck, unsigned int reserved_flags)
@ stdcall cuvidCtxUnlock(CUvideoctxlock lck, unsigned int reserved_flags)

# Parsers

@ stdcall cuvidCreateVideoParser(out CUvideoparser *pObj, -as=native in CUVIDPARSERPARAMS *pParams)
@ stdcall -blocks cuvidParseVideoData(CUvideoparser obj, -as=native in CUVIDSOURCEDATAPACKET *pPacket)
@ stdcall cuvidDestroyVideoParser(CUvideoparser obj)

# Sources

@ stdcall -blocks cuvidCreateVideoSource(out CUvideosource *pObj, -as=unix_path text const char *pszFileName,
    -as=native in CUVIDSOURCEPARAMS *pParams)
@ stdcall -blocks cuvidCreateVideoSourceW(out CUvideosource *pObj, const unsigned short *pwszFileName,
    in CUVIDSOURCEPARAMS *pParams) wrap
@ stdcall -blocks cuvidDestroyVideoSource(CUvideosource obj)
@ stdcall -blocks cuvidSetVideoSourceState(CUvideosource obj, cudaVideoState state)
@ stdcall cudaVideoState cuvidGetVideoSourceState(CUvideosource obj)
@ stdcall cuvidGetSourceVideoFormat(CUvideosource obj, out CUVIDEOFORMAT *pvidfmt,
    unsigned int flags:CUvideosourceformat_flags)
@ stdcall cuvidGetSourceAudioFormat(CUvideosource obj, out CUAUDIOFORMAT *paudfmt, unsigned int flags)

@ stdcall cuvidPrivateOp() unsupported "its arguments are not documented"
