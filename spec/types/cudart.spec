import common

opaque cudaArray

typedef cudaArray *cudaArray_t
typedef CUevent_st *cudaEvent_t

enum cudaError_t
    cudaSuccess = 0
    cudaErrorInvalidValue = 1
    cudaErrorMemoryAllocation = 2
    cudaErrorInitializationError = 3
    cudaErrorCudartUnloading = 4
    cudaErrorProfilerDisabled = 5
    cudaErrorProfilerNotInitialized = 6
    cudaErrorProfilerAlreadyStarted = 7
    cudaErrorProfilerAlreadyStopped = 8
    cudaErrorInvalidConfiguration = 9
    cudaErrorVersionTranslation = 10
    cudaErrorInvalidPitchValue = 12
    cudaErrorInvalidSymbol = 13
    cudaErrorInvalidHostPointer = 16
    cudaErrorInvalidDevicePointer = 17
    cudaErrorInvalidTexture = 18
    cudaErrorInvalidTextureBinding = 19
    cudaErrorInvalidChannelDescriptor = 20
    cudaErrorInvalidMemcpyDirection = 21
    cudaErrorAddressOfConstant = 22
    cudaErrorTextureFetchFailed = 23
    cudaErrorTextureNotBound = 24
    cudaErrorSynchronizationError = 25
    cudaErrorInvalidFilterSetting = 26
    cudaErrorInvalidNormSetting = 27
    cudaErrorMixedDeviceExecution = 28
    cudaErrorNotYetImplemented = 31
    cudaErrorMemoryValueTooLarge = 32
    cudaErrorStubLibrary = 34
    cudaErrorInsufficientDriver = 35
    cudaErrorCallRequiresNewerDriver = 36
    cudaErrorInvalidSurface = 37
    cudaErrorDuplicateVariableName = 43
    cudaErrorDuplicateTextureName = 44
    cudaErrorDuplicateSurfaceName = 45
    cudaErrorDevicesUnavailable = 46
    cudaErrorIncompatibleDriverContext = 49
    cudaErrorMissingConfiguration = 52
    cudaErrorPriorLaunchFailure = 53
    cudaErrorLaunchMaxDepthExceeded = 65
    cudaErrorLaunchFileScopedTex = 66
    cudaErrorLaunchFileScopedSurf = 67
    cudaErrorSyncDepthExceeded = 68
    cudaErrorLaunchPendingCountExceeded = 69
    cudaErrorInvalidDeviceFunction = 98
    cudaErrorNoDevice = 100
    cudaErrorInvalidDevice = 101
    cudaErrorDeviceNotLicensed = 102
    cudaErrorSoftwareValidityNotEstablished = 103
    cudaErrorStartupFailure = 127
    cudaErrorInvalidKernelImage = 200
    cudaErrorDeviceUninitialized = 201
    cudaErrorMapBufferObjectFailed = 205
    cudaErrorUnmapBufferObjectFailed = 206
    cudaErrorArrayIsMapped = 207
    cudaErrorAlreadyMapped = 208
    cudaErrorNoKernelImageForDevice = 209
    cudaErrorAlreadyAcquired = 210
    cudaErrorNotMapped = 211
    cudaErrorNotMappedAsArray = 212
    cudaErrorNotMappedAsPointer = 213
    cudaErrorECCUncorrectable = 214
    cudaErrorUnsupportedLimit = 215
    cudaErrorDeviceAlreadyInUse = 216
    cudaErrorPeerAccessUnsupported = 217
    cudaErrorInvalidPtx = 218
    cudaErrorInvalidGraphicsContext = 219
    cudaErrorNvlinkUncorrectable = 220
    cudaErrorJitCompilerNotFound = 221
    cudaErrorUnsupportedPtxVersion = 222
    cudaErrorJitCompilationDisabled = 223
    cudaErrorUnsupportedExecAffinity = 224
    cudaErrorUnsupportedDevSideSync = 225
    cudaErrorContained = 226
    cudaErrorInsufficientLoaderVersion = 227
    cudaErrorInvalidSource = 300
    cudaErrorFileNotFound = 301
    cudaErrorSharedObjectSymbolNotFound = 302
    cudaErrorSharedObjectInitFailed = 303
    cudaErrorOperatingSystem = 304
    cudaErrorInvalidResourceHandle = 400
    cudaErrorIllegalState = 401
    cudaErrorLossyQuery = 402
    cudaErrorSymbolNotFound = 500
    cudaErrorNotReady = 600
    cudaErrorIllegalAddress = 700
    cudaErrorLaunchOutOfResources = 701
    cudaErrorLaunchTimeout = 702
    cudaErrorLaunchIncompatibleTexturing = 703
    cudaErrorPeerAccessAlreadyEnabled = 704
    cudaErrorPeerAccessNotEnabled = 705
    cudaErrorSetOnActiveProcess = 708
    cudaErrorContextIsDestroyed = 709
    cudaErrorAssert = 710
    cudaErrorTooManyPeers = 711
    cudaErrorHostMemoryAlreadyRegistered = 712
    cudaErrorHostMemoryNotRegistered = 713
    cudaErrorHardwareStackError = 714
    cudaErrorIllegalInstruction = 715
    cudaErrorMisalignedAddress = 716
    cudaErrorInvalidAddressSpace = 717
    cudaErrorInvalidPc = 718
    cudaErrorLaunchFailure = 719
    cudaErrorCooperativeLaunchTooLarge = 720
    cudaErrorTensorMemoryLeak = 721
    cudaErrorNotPermitted = 800
    cudaErrorNotSupported = 801
    cudaErrorSystemNotReady = 802
    cudaErrorSystemDriverMismatch = 803
    cudaErrorCompatNotSupportedOnDevice = 804
    cudaErrorMpsConnectionFailed = 805
    cudaErrorMpsRpcFailure = 806
    cudaErrorMpsServerNotReady = 807
    cudaErrorMpsMaxClientsReached = 808
    cudaErrorMpsMaxConnectionsReached = 809
    cudaErrorMpsClientTerminated = 810
    cudaErrorCdpNotSupported = 811
    cudaErrorCdpVersionMismatch = 812
    cudaErrorStreamCaptureUnsupported = 900
    cudaErrorStreamCaptureInvalidated = 901
    cudaErrorStreamCaptureMerge = 902
    cudaErrorStreamCaptureUnmatched = 903
    cudaErrorStreamCaptureUnjoined = 904
    cudaErrorStreamCaptureIsolation = 905
    cudaErrorStreamCaptureImplicit = 906
    cudaErrorCapturedEvent = 907
    cudaErrorStreamCaptureWrongThread = 908
    cudaErrorTimeout = 909
    cudaErrorGraphExecUpdateFailure = 910
    cudaErrorExternalDevice = 911
    cudaErrorInvalidClusterSize = 912
    cudaErrorFunctionNotLoaded = 913
    cudaErrorInvalidResourceType = 914
    cudaErrorInvalidResourceConfiguration = 915
    cudaErrorStreamDetached = 917
    cudaErrorGraphRecaptureFailure = 918
    cudaErrorFabricNotReady = 919
    cudaErrorUnknown = 999
    cudaErrorApiFailureBase = 10000

enum cudaLimit
    cudaLimitStackSize = 0
    cudaLimitPrintfFifoSize = 1
    cudaLimitMallocHeapSize = 2
    cudaLimitDevRuntimeSyncDepth = 3
    cudaLimitDevRuntimePendingLaunchCount = 4
    cudaLimitMaxL2FetchGranularity = 5
    cudaLimitPersistingL2CacheSize = 6
    cudaLimitPerBlockMemorySize = 10

enum cudaFuncCache
    cudaFuncCachePreferNone = 0
    cudaFuncCachePreferShared = 1
    cudaFuncCachePreferL1 = 2
    cudaFuncCachePreferEqual = 3

enum cudaDeviceAttr
    cudaDevAttrMaxThreadsPerBlock = 1
    cudaDevAttrMaxBlockDimX = 2
    cudaDevAttrMaxBlockDimY = 3
    cudaDevAttrMaxBlockDimZ = 4
    cudaDevAttrMaxGridDimX = 5
    cudaDevAttrMaxGridDimY = 6
    cudaDevAttrMaxGridDimZ = 7
    cudaDevAttrMaxSharedMemoryPerBlock = 8
    cudaDevAttrTotalConstantMemory = 9
    cudaDevAttrWarpSize = 10
    cudaDevAttrMaxPitch = 11
    cudaDevAttrMaxRegistersPerBlock = 12
    cudaDevAttrClockRate = 13
    cudaDevAttrTextureAlignment = 14
    cudaDevAttrGpuOverlap = 15
    cudaDevAttrMultiProcessorCount = 16
    cudaDevAttrKernelExecTimeout = 17
    cudaDevAttrIntegrated = 18
    cudaDevAttrCanMapHostMemory = 19
    cudaDevAttrComputeMode = 20
    cudaDevAttrMaxTexture1DWidth = 21
    cudaDevAttrMaxTexture2DWidth = 22
    cudaDevAttrMaxTexture2DHeight = 23
    cudaDevAttrMaxTexture3DWidth = 24
    cudaDevAttrMaxTexture3DHeight = 25
    cudaDevAttrMaxTexture3DDepth = 26
    cudaDevAttrMaxTexture2DLayeredWidth = 27
    cudaDevAttrMaxTexture2DLayeredHeight = 28
    cudaDevAttrMaxTexture2DLayeredLayers = 29
    cudaDevAttrSurfaceAlignment = 30
    cudaDevAttrConcurrentKernels = 31
    cudaDevAttrEccEnabled = 32
    cudaDevAttrPciBusId = 33
    cudaDevAttrPciDeviceId = 34
    cudaDevAttrTccDriver = 35
    cudaDevAttrMemoryClockRate = 36
    cudaDevAttrGlobalMemoryBusWidth = 37
    cudaDevAttrL2CacheSize = 38
    cudaDevAttrMaxThreadsPerMultiProcessor = 39
    cudaDevAttrAsyncEngineCount = 40
    cudaDevAttrUnifiedAddressing = 41
    cudaDevAttrMaxTexture1DLayeredWidth = 42
    cudaDevAttrMaxTexture1DLayeredLayers = 43
    cudaDevAttrMaxTexture2DGatherWidth = 45
    cudaDevAttrMaxTexture2DGatherHeight = 46
    cudaDevAttrMaxTexture3DWidthAlt = 47
    cudaDevAttrMaxTexture3DHeightAlt = 48
    cudaDevAttrMaxTexture3DDepthAlt = 49
    cudaDevAttrPciDomainId = 50
    cudaDevAttrTexturePitchAlignment = 51
    cudaDevAttrMaxTextureCubemapWidth = 52
    cudaDevAttrMaxTextureCubemapLayeredWidth = 53
    cudaDevAttrMaxTextureCubemapLayeredLayers = 54
    cudaDevAttrMaxSurface1DWidth = 55
    cudaDevAttrMaxSurface2DWidth = 56
    cudaDevAttrMaxSurface2DHeight = 57
    cudaDevAttrMaxSurface3DWidth = 58
    cudaDevAttrMaxSurface3DHeight = 59
    cudaDevAttrMaxSurface3DDepth = 60
    cudaDevAttrMaxSurface1DLayeredWidth = 61
    cudaDevAttrMaxSurface1DLayeredLayers = 62
    cudaDevAttrMaxSurface2DLayeredWidth = 63
    cudaDevAttrMaxSurface2DLayeredHeight = 64
    cudaDevAttrMaxSurface2DLayeredLayers = 65
    cudaDevAttrMaxSurfaceCubemapWidth = 66
    cudaDevAttrMaxSurfaceCubemapLayeredWidth = 67
    cudaDevAttrMaxSurfaceCubemapLayeredLayers = 68
    cudaDevAttrMaxTexture1DLinearWidth = 69
    cudaDevAttrMaxTexture2DLinearWidth = 70
    cudaDevAttrMaxTexture2DLinearHeight = 71
    cudaDevAttrMaxTexture2DLinearPitch = 72
    cudaDevAttrMaxTexture2DMipmappedWidth = 73
    cudaDevAttrMaxTexture2DMipmappedHeight = 74
    cudaDevAttrComputeCapabilityMajor = 75
    cudaDevAttrComputeCapabilityMinor = 76
    cudaDevAttrMaxTexture1DMipmappedWidth = 77
    cudaDevAttrStreamPrioritiesSupported = 78
    cudaDevAttrGlobalL1CacheSupported = 79
    cudaDevAttrLocalL1CacheSupported = 80
    cudaDevAttrMaxSharedMemoryPerMultiprocessor = 81
    cudaDevAttrMaxRegistersPerMultiprocessor = 82
    cudaDevAttrManagedMemory = 83
    cudaDevAttrIsMultiGpuBoard = 84
    cudaDevAttrMultiGpuBoardGroupID = 85
    cudaDevAttrHostNativeAtomicSupported = 86
    cudaDevAttrSingleToDoublePrecisionPerfRatio = 87
    cudaDevAttrPageableMemoryAccess = 88
    cudaDevAttrConcurrentManagedAccess = 89
    cudaDevAttrComputePreemptionSupported = 90
    cudaDevAttrCanUseHostPointerForRegisteredMem = 91
    cudaDevAttrCooperativeLaunch = 95
    cudaDevAttrCooperativeMultiDeviceLaunch = 96
    cudaDevAttrMaxSharedMemoryPerBlockOptin = 97
    cudaDevAttrCanFlushRemoteWrites = 98
    cudaDevAttrHostRegisterSupported = 99
    cudaDevAttrPageableMemoryAccessUsesHostPageTables = 100
    cudaDevAttrDirectManagedMemAccessFromHost = 101
    cudaDevAttrMaxBlocksPerMultiprocessor = 106
    cudaDevAttrMaxPersistingL2CacheSize = 108
    cudaDevAttrMaxAccessPolicyWindowSize = 109
    cudaDevAttrReservedSharedMemoryPerBlock = 111
    cudaDevAttrSparseCudaArraySupported = 112
    cudaDevAttrHostRegisterReadOnlySupported = 113
    cudaDevAttrTimelineSemaphoreInteropSupported = 114
    cudaDevAttrMaxTimelineSemaphoreInteropSupported = 114
    cudaDevAttrMemoryPoolsSupported = 115
    cudaDevAttrGPUDirectRDMASupported = 116
    cudaDevAttrGPUDirectRDMAFlushWritesOptions = 117
    cudaDevAttrGPUDirectRDMAWritesOrdering = 118
    cudaDevAttrMemoryPoolSupportedHandleTypes = 119
    cudaDevAttrClusterLaunch = 120
    cudaDevAttrDeferredMappingCudaArraySupported = 121
    cudaDevAttrIpcEventSupport = 125
    cudaDevAttrMemSyncDomainCount = 126
    cudaDevAttrNumaConfig = 130
    cudaDevAttrNumaId = 131
    cudaDevAttrMpsEnabled = 133
    cudaDevAttrHostNumaId = 134
    cudaDevAttrD3D12CigSupported = 135
    cudaDevAttrVulkanCigSupported = 138
    cudaDevAttrGpuPciDeviceId = 139
    cudaDevAttrGpuPciSubsystemId = 140
    cudaDevAttrHostNumaMemoryPoolsSupported = 142
    cudaDevAttrHostNumaMultinodeIpcSupported = 143
    cudaDevAttrHostMemoryPoolsSupported = 144
    cudaDevAttrOnlyPartialHostNativeAtomicSupported = 147
    cudaDevAttrAtomicReductionSupported = 148
    cudaDevAttrLocalityDomainCount = 149
    cudaDevAttrOversizedSharedMemoryPerBlock = 150
    cudaDevAttrCigStreamsSupported = 151
    cudaDevAttrLocalityDomainMultiprocessorCount = 157
    cudaDevAttrTensorMapLargeTensorMinSize = 160

enum cudaMemcpyKind
    cudaMemcpyHostToHost = 0
    cudaMemcpyHostToDevice = 1
    cudaMemcpyDeviceToHost = 2
    cudaMemcpyDeviceToDevice = 3
    cudaMemcpyDefault = 4

enum cudaMemoryType
    cudaMemoryTypeUnregistered = 0
    cudaMemoryTypeHost = 1
    cudaMemoryTypeDevice = 2
    cudaMemoryTypeManaged = 3

struct cudaPitchedPtr
    void *ptr
    size_t pitch
    size_t xsize
    size_t ysize

struct cudaExtent
    size_t width
    size_t height
    size_t depth

struct cudaPos
    size_t x
    size_t y
    size_t z

struct cudaMemcpy3DParms
    cudaArray_t srcArray
    cudaPos srcPos
    cudaPitchedPtr srcPtr
    cudaArray_t dstArray
    cudaPos dstPos
    cudaPitchedPtr dstPtr
    cudaExtent extent
    cudaMemcpyKind kind

struct dim3
    unsigned int x
    unsigned int y
    unsigned int z

struct cudaDeviceProp
    text char name[256]
    -since=10.0 CUuuid uuid
    -since=10.0 char luid[8]:hex
    -since=10.0 unsigned int luidDeviceNodeMask
    size_t totalGlobalMem
    size_t sharedMemPerBlock = cudaDevAttrMaxSharedMemoryPerBlock
    int regsPerBlock = cudaDevAttrMaxRegistersPerBlock
    int warpSize = cudaDevAttrWarpSize
    size_t memPitch = cudaDevAttrMaxPitch
    int maxThreadsPerBlock = cudaDevAttrMaxThreadsPerBlock
    int maxThreadsDim[3] = cudaDevAttrMaxBlockDimX
    int maxGridSize[3] = cudaDevAttrMaxGridDimX
    -until=12.9 int clockRate = cudaDevAttrClockRate
    size_t totalConstMem = cudaDevAttrTotalConstantMemory
    int major = cudaDevAttrComputeCapabilityMajor
    int minor = cudaDevAttrComputeCapabilityMinor
    size_t textureAlignment = cudaDevAttrTextureAlignment
    size_t texturePitchAlignment = cudaDevAttrTexturePitchAlignment
    -until=12.9 int deviceOverlap = cudaDevAttrGpuOverlap
    int multiProcessorCount = cudaDevAttrMultiProcessorCount
    -until=12.9 int kernelExecTimeoutEnabled = cudaDevAttrKernelExecTimeout
    int integrated = cudaDevAttrIntegrated
    int canMapHostMemory = cudaDevAttrCanMapHostMemory
    -until=12.9 int computeMode = cudaDevAttrComputeMode
    int maxTexture1D = cudaDevAttrMaxTexture1DWidth
    int maxTexture1DMipmap = cudaDevAttrMaxTexture1DMipmappedWidth
    -until=12.9 int maxTexture1DLinear = cudaDevAttrMaxTexture1DLinearWidth
    int maxTexture2D[2] = cudaDevAttrMaxTexture2DWidth
    int maxTexture2DMipmap[2] = cudaDevAttrMaxTexture2DMipmappedWidth
    int maxTexture2DLinear[3] = cudaDevAttrMaxTexture2DLinearWidth
    int maxTexture2DGather[2] = cudaDevAttrMaxTexture2DGatherWidth
    int maxTexture3D[3] = cudaDevAttrMaxTexture3DWidth
    int maxTexture3DAlt[3] = cudaDevAttrMaxTexture3DWidthAlt
    int maxTextureCubemap = cudaDevAttrMaxTextureCubemapWidth
    int maxTexture1DLayered[2] = cudaDevAttrMaxTexture1DLayeredWidth
    int maxTexture2DLayered[3] = cudaDevAttrMaxTexture2DLayeredWidth
    int maxTextureCubemapLayered[2] = cudaDevAttrMaxTextureCubemapLayeredWidth
    int maxSurface1D = cudaDevAttrMaxSurface1DWidth
    int maxSurface2D[2] = cudaDevAttrMaxSurface2DWidth
    int maxSurface3D[3] = cudaDevAttrMaxSurface3DWidth
    int maxSurface1DLayered[2] = cudaDevAttrMaxSurface1DLayeredWidth
    int maxSurface2DLayered[3] = cudaDevAttrMaxSurface2DLayeredWidth
    int maxSurfaceCubemap = cudaDevAttrMaxSurfaceCubemapWidth
    int maxSurfaceCubemapLayered[2] = cudaDevAttrMaxSurfaceCubemapLayeredWidth
    size_t surfaceAlignment = cudaDevAttrSurfaceAlignment
    int concurrentKernels = cudaDevAttrConcurrentKernels
    int ECCEnabled = cudaDevAttrEccEnabled
    int pciBusID = cudaDevAttrPciBusId
    int pciDeviceID = cudaDevAttrPciDeviceId
    int pciDomainID = cudaDevAttrPciDomainId
    int tccDriver = cudaDevAttrTccDriver
    int asyncEngineCount = cudaDevAttrAsyncEngineCount
    int unifiedAddressing = cudaDevAttrUnifiedAddressing
    -until=12.9 int memoryClockRate = cudaDevAttrMemoryClockRate
    int memoryBusWidth = cudaDevAttrGlobalMemoryBusWidth
    int l2CacheSize = cudaDevAttrL2CacheSize
    -since=11.0 int persistingL2CacheMaxSize = cudaDevAttrMaxPersistingL2CacheSize
    int maxThreadsPerMultiProcessor = cudaDevAttrMaxThreadsPerMultiProcessor
    int streamPrioritiesSupported = cudaDevAttrStreamPrioritiesSupported
    int globalL1CacheSupported = cudaDevAttrGlobalL1CacheSupported
    int localL1CacheSupported = cudaDevAttrLocalL1CacheSupported
    size_t sharedMemPerMultiprocessor = cudaDevAttrMaxSharedMemoryPerMultiprocessor
    int regsPerMultiprocessor = cudaDevAttrMaxRegistersPerMultiprocessor
    int managedMemory = cudaDevAttrManagedMemory
    int isMultiGpuBoard = cudaDevAttrIsMultiGpuBoard
    int multiGpuBoardGroupID = cudaDevAttrMultiGpuBoardGroupID
    -since=8.0 int hostNativeAtomicSupported = cudaDevAttrHostNativeAtomicSupported
    -since=8.0 -until=12.9 int singleToDoublePrecisionPerfRatio = cudaDevAttrSingleToDoublePrecisionPerfRatio
    -since=8.0 int pageableMemoryAccess = cudaDevAttrPageableMemoryAccess
    -since=8.0 int concurrentManagedAccess = cudaDevAttrConcurrentManagedAccess
    -since=9.0 int computePreemptionSupported = cudaDevAttrComputePreemptionSupported
    -since=9.0 int canUseHostPointerForRegisteredMem = cudaDevAttrCanUseHostPointerForRegisteredMem
    -since=9.0 int cooperativeLaunch = cudaDevAttrCooperativeLaunch
    -since=9.0 -until=12.9 int cooperativeMultiDeviceLaunch = cudaDevAttrCooperativeMultiDeviceLaunch
    -since=9.0 size_t sharedMemPerBlockOptin = cudaDevAttrMaxSharedMemoryPerBlockOptin
    -since=9.2 int pageableMemoryAccessUsesHostPageTables = cudaDevAttrPageableMemoryAccessUsesHostPageTables
    -since=9.2 int directManagedMemAccessFromHost = cudaDevAttrDirectManagedMemAccessFromHost
    -since=11.0 int maxBlocksPerMultiProcessor = cudaDevAttrMaxBlocksPerMultiprocessor
    -since=11.0 int accessPolicyMaxWindowSize = cudaDevAttrMaxAccessPolicyWindowSize
    -since=11.0 size_t reservedSharedMemPerBlock = cudaDevAttrReservedSharedMemoryPerBlock
    -since=12.0 int hostRegisterSupported = cudaDevAttrHostRegisterSupported
    -since=12.0 int sparseCudaArraySupported = cudaDevAttrSparseCudaArraySupported
    -since=12.0 int hostRegisterReadOnlySupported = cudaDevAttrHostRegisterReadOnlySupported
    -since=12.0 int timelineSemaphoreInteropSupported = cudaDevAttrTimelineSemaphoreInteropSupported
    -since=12.0 int memoryPoolsSupported = cudaDevAttrMemoryPoolsSupported
    -since=12.0 int gpuDirectRDMASupported = cudaDevAttrGPUDirectRDMASupported
    -since=12.0 unsigned int gpuDirectRDMAFlushWritesOptions = cudaDevAttrGPUDirectRDMAFlushWritesOptions
    -since=12.0 int gpuDirectRDMAWritesOrdering = cudaDevAttrGPUDirectRDMAWritesOrdering
    -since=12.0 unsigned int memoryPoolSupportedHandleTypes = cudaDevAttrMemoryPoolSupportedHandleTypes
    -since=12.0 int deferredMappingCudaArraySupported = cudaDevAttrDeferredMappingCudaArraySupported
    -since=12.0 int ipcEventSupported = cudaDevAttrIpcEventSupport
    -since=12.0 int clusterLaunch = cudaDevAttrClusterLaunch
    -since=12.0 int unifiedFunctionPointers = 129
    -since=13.0 int deviceNumaConfig = cudaDevAttrNumaConfig
    -since=13.0 int deviceNumaId = cudaDevAttrNumaId
    -since=13.0 int mpsEnabled = cudaDevAttrMpsEnabled
    -since=13.0 int hostNumaId = cudaDevAttrHostNumaId
    -since=13.0 unsigned int gpuPciDeviceID = cudaDevAttrGpuPciDeviceId
    -since=13.0 unsigned int gpuPciSubsystemID = cudaDevAttrGpuPciSubsystemId
    -since=13.0 int hostNumaMultinodeIpcSupported = cudaDevAttrHostNumaMultinodeIpcSupported
    -since=12.0 -until=12.9 int reserved[63]
    -since=13.0 int reserved[56]

struct cudaPointerAttributes
    -until=10.2 cudaMemoryType memoryType
    -since=10.0 cudaMemoryType type
    int device
    void *devicePointer
    void *hostPointer
    -until=10.2 int isManaged
    -since=13.0 long reserved[8]

flags cudaDeviceFlags
    cudaDeviceScheduleAuto = 0
    cudaDeviceScheduleSpin = 1
    cudaDeviceScheduleYield = 2
    cudaDeviceScheduleBlockingSync = 4
    cudaDeviceMapHost = 8
    cudaDeviceLmemResizeToMax = 16

flags cudaHostAllocFlags
    cudaHostAllocDefault = 0
    cudaHostAllocPortable = 1
    cudaHostAllocMapped = 2
    cudaHostAllocWriteCombined = 4

flags cudaHostRegisterFlags
    cudaHostRegisterDefault = 0
    cudaHostRegisterPortable = 1
    cudaHostRegisterMapped = 2
    cudaHostRegisterIoMemory = 4
    cudaHostRegisterReadOnly = 8

flags cudaMemAttachFlags
    cudaMemAttachGlobal = 1
    cudaMemAttachHost = 2
    cudaMemAttachSingle = 4

flags cudaStreamFlags
    cudaStreamDefault = 0
    cudaStreamNonBlocking = 1

flags cudaEventFlags
    cudaEventDefault = 0
    cudaEventBlockingSync = 1
    cudaEventDisableTiming = 2
    cudaEventInterprocess = 4
