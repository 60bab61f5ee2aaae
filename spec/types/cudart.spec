import common

opaque CUdevResourceDesc_st
opaque CUfunc_st
opaque CUgraphExec_st
opaque CUgraphNode_st
opaque CUgraph_st
opaque CUkern_st
opaque CUlib_st
opaque CUlogsCallbackEntry_st
opaque CUmemPoolHandle_st
opaque CUuserObject_st
opaque cudaArray
opaque cudaArrayMemoryRequirements
opaque cudaArraySparseProperties
opaque cudaAsyncCallbackEntry
opaque cudaAsyncNotificationInfo_t
opaque cudaDevResource
opaque cudaDevSmResourceGroupParams
opaque cudaExecutionContext_st
opaque cudaGraphEdgeData
opaque cudaGraphInstantiateParams
opaque cudaGraphNodeParams
opaque cudaGraphRecaptureCallbackData
opaque cudaGraphicsResource
opaque cudaHostNodeParams
opaque cudaKernelNodeParams
opaque cudaLaunchAttributeValue
opaque cudaLaunchConfig_t
opaque cudaLaunchParams
opaque cudaMemAccessDesc
opaque cudaMemAllocNodeParams
opaque cudaMemPoolProps
opaque cudaMemPoolPtrExportData
opaque cudaMemcpy3DBatchOp
opaque cudaMemcpyAttributes
opaque cudaMipmappedArray

typedef CUlogsCallbackEntry_st *cudaLogsCallbackHandle
typedef unsigned int cudaLogIterator
typedef cudaAsyncCallbackEntry *cudaAsyncCallbackHandle_t
typedef CUmemPoolHandle_st *cudaMemPool_t
typedef CUkern_st *cudaKernel_t
typedef CUdevResourceDesc_st *cudaDevResourceDesc_t
typedef cudaExecutionContext_st *cudaExecutionContext_t
typedef CUevent_st *cudaEvent_t
typedef cudaArray *cudaArray_t
typedef cudaMipmappedArray *cudaMipmappedArray_t
typedef const cudaMipmappedArray *cudaMipmappedArray_const_t
typedef const cudaArray *cudaArray_const_t
typedef CUfunc_st *cudaFunction_t
typedef CUgraph_st *cudaGraph_t
typedef CUgraphNode_st *cudaGraphNode_t
typedef CUlib_st *cudaLibrary_t
typedef unsigned long long cudaTextureObject_t
typedef unsigned long long cudaSurfaceObject_t
typedef CUgraphExec_st *cudaGraphExec_t
typedef CUuserObject_st *cudaUserObject_t
typedef unsigned long long cudaGraphConditionalHandle
typedef cudaGraphicsResource *cudaGraphicsResource_t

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

enum cudaDriverEntryPointQueryResult
    cudaDriverEntryPointSuccess = 0
    cudaDriverEntryPointSymbolNotFound = 1
    cudaDriverEntryPointVersionNotSufficent = 2

enum cudaLogLevel
    cudaLogLevelError = 0
    cudaLogLevelWarning = 1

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

enum cudaFlushGPUDirectRDMAWritesTarget
    cudaFlushGPUDirectRDMAWritesTargetCurrentDevice = 0

enum cudaFlushGPUDirectRDMAWritesScope
    cudaFlushGPUDirectRDMAWritesToOwner = 100
    cudaFlushGPUDirectRDMAWritesToAllDevices = 200

enum cudaSharedMemConfig
    cudaSharedMemBankSizeDefault = 0
    cudaSharedMemBankSizeFourByte = 1
    cudaSharedMemBankSizeEightByte = 2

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

enum cudaDeviceP2PAttr
    cudaDevP2PAttrPerformanceRank = 1
    cudaDevP2PAttrAccessSupported = 2
    cudaDevP2PAttrNativeAtomicSupported = 3
    cudaDevP2PAttrCudaArrayAccessSupported = 4
    cudaDevP2PAttrOnlyPartialNativeAtomicSupported = 5

enum cudaAtomicOperation
    cudaAtomicOperationIntegerAdd = 0
    cudaAtomicOperationIntegerMin = 1
    cudaAtomicOperationIntegerMax = 2
    cudaAtomicOperationIntegerIncrement = 3
    cudaAtomicOperationIntegerDecrement = 4
    cudaAtomicOperationAnd = 5
    cudaAtomicOperationOr = 6
    cudaAtomicOperationXOR = 7
    cudaAtomicOperationExchange = 8
    cudaAtomicOperationCAS = 9
    cudaAtomicOperationFloatAdd = 10
    cudaAtomicOperationFloatMin = 11
    cudaAtomicOperationFloatMax = 12

enum cudaFuncAttribute
    cudaFuncAttributeMaxDynamicSharedMemorySize = 8
    cudaFuncAttributePreferredSharedMemoryCarveout = 9
    cudaFuncAttributeClusterDimMustBeSet = 10
    cudaFuncAttributeRequiredClusterWidth = 11
    cudaFuncAttributeRequiredClusterHeight = 12
    cudaFuncAttributeRequiredClusterDepth = 13
    cudaFuncAttributeNonPortableClusterSizeAllowed = 14
    cudaFuncAttributeClusterSchedulingPolicyPreference = 15
    cudaFuncAttributeSharedMemoryMode = 16

enum cudaDevResourceType
    cudaDevResourceTypeInvalid = 0
    cudaDevResourceTypeSm = 1
    cudaDevResourceTypeWorkqueueConfig = 1000
    cudaDevResourceTypeWorkqueue = 10000

enum cudaChannelFormatKind
    cudaChannelFormatKindSigned = 0
    cudaChannelFormatKindUnsigned = 1
    cudaChannelFormatKindFloat = 2
    cudaChannelFormatKindNone = 3
    cudaChannelFormatKindNV12 = 4
    cudaChannelFormatKindUnsignedNormalized8X1 = 5
    cudaChannelFormatKindUnsignedNormalized8X2 = 6
    cudaChannelFormatKindUnsignedNormalized8X4 = 7
    cudaChannelFormatKindUnsignedNormalized16X1 = 8
    cudaChannelFormatKindUnsignedNormalized16X2 = 9
    cudaChannelFormatKindUnsignedNormalized16X4 = 10
    cudaChannelFormatKindSignedNormalized8X1 = 11
    cudaChannelFormatKindSignedNormalized8X2 = 12
    cudaChannelFormatKindSignedNormalized8X4 = 13
    cudaChannelFormatKindSignedNormalized16X1 = 14
    cudaChannelFormatKindSignedNormalized16X2 = 15
    cudaChannelFormatKindSignedNormalized16X4 = 16
    cudaChannelFormatKindUnsignedBlockCompressed1 = 17
    cudaChannelFormatKindUnsignedBlockCompressed1SRGB = 18
    cudaChannelFormatKindUnsignedBlockCompressed2 = 19
    cudaChannelFormatKindUnsignedBlockCompressed2SRGB = 20
    cudaChannelFormatKindUnsignedBlockCompressed3 = 21
    cudaChannelFormatKindUnsignedBlockCompressed3SRGB = 22
    cudaChannelFormatKindUnsignedBlockCompressed4 = 23
    cudaChannelFormatKindSignedBlockCompressed4 = 24
    cudaChannelFormatKindUnsignedBlockCompressed5 = 25
    cudaChannelFormatKindSignedBlockCompressed5 = 26
    cudaChannelFormatKindUnsignedBlockCompressed6H = 27
    cudaChannelFormatKindSignedBlockCompressed6H = 28
    cudaChannelFormatKindUnsignedBlockCompressed7 = 29
    cudaChannelFormatKindUnsignedBlockCompressed7SRGB = 30
    cudaChannelFormatKindUnsignedNormalized1010102 = 31
    cudaChannelFormatKindUnsigned8Packed422 = 32
    cudaChannelFormatKindUnsigned8Packed444 = 33
    cudaChannelFormatKindUnsigned8SemiPlanar420 = 34
    cudaChannelFormatKindUnsigned16SemiPlanar420 = 35
    cudaChannelFormatKindUnsigned8SemiPlanar422 = 36
    cudaChannelFormatKindUnsigned16SemiPlanar422 = 37
    cudaChannelFormatKindUnsigned8SemiPlanar444 = 38
    cudaChannelFormatKindUnsigned16SemiPlanar444 = 39
    cudaChannelFormatKindUnsigned8Planar420 = 40
    cudaChannelFormatKindUnsigned16Planar420 = 41
    cudaChannelFormatKindUnsigned8Planar422 = 42
    cudaChannelFormatKindUnsigned16Planar422 = 43
    cudaChannelFormatKindUnsigned8Planar444 = 44
    cudaChannelFormatKindUnsigned16Planar444 = 45

enum cudaMemoryAdvise
    cudaMemAdviseSetReadMostly = 1
    cudaMemAdviseUnsetReadMostly = 2
    cudaMemAdviseSetPreferredLocation = 3
    cudaMemAdviseUnsetPreferredLocation = 4
    cudaMemAdviseSetAccessedBy = 5
    cudaMemAdviseUnsetAccessedBy = 6

enum cudaMemRangeAttribute
    cudaMemRangeAttributeReadMostly = 1
    cudaMemRangeAttributePreferredLocation = 2
    cudaMemRangeAttributeAccessedBy = 3
    cudaMemRangeAttributeLastPrefetchLocation = 4
    cudaMemRangeAttributePreferredLocationType = 5
    cudaMemRangeAttributePreferredLocationId = 6
    cudaMemRangeAttributeLastPrefetchLocationType = 7
    cudaMemRangeAttributeLastPrefetchLocationId = 8

enum cudaMemPoolAttr
    cudaMemPoolReuseFollowEventDependencies = 1
    cudaMemPoolReuseAllowOpportunistic = 2
    cudaMemPoolReuseAllowInternalDependencies = 3
    cudaMemPoolAttrReleaseThreshold = 4
    cudaMemPoolAttrReservedMemCurrent = 5
    cudaMemPoolAttrReservedMemHigh = 6
    cudaMemPoolAttrUsedMemCurrent = 7
    cudaMemPoolAttrUsedMemHigh = 8
    cudaMemPoolAttrAllocationType = 9
    cudaMemPoolAttrExportHandleTypes = 10
    cudaMemPoolAttrLocationId = 11
    cudaMemPoolAttrLocationType = 12
    cudaMemPoolAttrMaxPoolSize = 13
    cudaMemPoolAttrHwDecompressEnabled = 14
    cudaMemPoolAttrLocalityDomainId = 15

enum cudaMemAccessFlags
    cudaMemAccessFlagsProtNone = 0
    cudaMemAccessFlagsProtRead = 1
    cudaMemAccessFlagsProtReadWrite = 3

enum cudaMemAllocationType
    cudaMemAllocationTypeInvalid = 0
    cudaMemAllocationTypePinned = 1
    cudaMemAllocationTypeManaged = 2
    cudaMemAllocationTypeMax = 0x7fffffff

enum cudaMemAllocationHandleType
    cudaMemHandleTypeNone = 0
    cudaMemHandleTypePosixFileDescriptor = 1
    cudaMemHandleTypeWin32 = 2
    cudaMemHandleTypeWin32Kmt = 4
    cudaMemHandleTypeFabric = 8

enum cudaMemcpyKind
    cudaMemcpyHostToHost = 0
    cudaMemcpyHostToDevice = 1
    cudaMemcpyDeviceToHost = 2
    cudaMemcpyDeviceToDevice = 3
    cudaMemcpyDefault = 4

enum cudaStreamCaptureMode
    cudaStreamCaptureModeGlobal = 0
    cudaStreamCaptureModeThreadLocal = 1
    cudaStreamCaptureModeRelaxed = 2

enum cudaStreamCaptureStatus
    cudaStreamCaptureStatusNone = 0
    cudaStreamCaptureStatusActive = 1
    cudaStreamCaptureStatusInvalidated = 2

enum cudaLaunchAttributeID
    cudaLaunchAttributeIgnore = 0
    cudaLaunchAttributeAccessPolicyWindow = 1
    cudaLaunchAttributeCooperative = 2
    cudaLaunchAttributeSynchronizationPolicy = 3
    cudaLaunchAttributeClusterDimension = 4
    cudaLaunchAttributeClusterSchedulingPolicyPreference = 5
    cudaLaunchAttributeProgrammaticStreamSerialization = 6
    cudaLaunchAttributeProgrammaticEvent = 7
    cudaLaunchAttributePriority = 8
    cudaLaunchAttributeMemSyncDomainMap = 9
    cudaLaunchAttributeMemSyncDomain = 10
    cudaLaunchAttributePreferredClusterDimension = 11
    cudaLaunchAttributeLaunchCompletionEvent = 12
    cudaLaunchAttributeDeviceUpdatableKernelNode = 13
    cudaLaunchAttributePreferredSharedMemoryCarveout = 14
    cudaLaunchAttributeNvlinkUtilCentricScheduling = 16
    cudaLaunchAttributePortableClusterSizeMode = 17
    cudaLaunchAttributeSharedMemoryMode = 18

enum cudaJitOption
    cudaJitMaxRegisters = 0
    cudaJitThreadsPerBlock = 1
    cudaJitWallTime = 2
    cudaJitInfoLogBuffer = 3
    cudaJitInfoLogBufferSizeBytes = 4
    cudaJitErrorLogBuffer = 5
    cudaJitErrorLogBufferSizeBytes = 6
    cudaJitOptimizationLevel = 7
    cudaJitFallbackStrategy = 10
    cudaJitGenerateDebugInfo = 11
    cudaJitLogVerbose = 12
    cudaJitGenerateLineInfo = 13
    cudaJitCacheMode = 14
    cudaJitPositionIndependentCode = 30
    cudaJitMinCtaPerSm = 31
    cudaJitMaxThreadsPerBlock = 32
    cudaJitOverrideDirectiveValues = 33

enum cudaLibraryOption
    cudaLibraryHostUniversalFunctionAndDataTable = 0
    cudaLibraryBinaryIsPreserved = 1

enum cudaGraphMemAttributeType
    cudaGraphMemAttrUsedMemCurrent = 0
    cudaGraphMemAttrUsedMemHigh = 1
    cudaGraphMemAttrReservedMemCurrent = 2
    cudaGraphMemAttrReservedMemHigh = 3

enum cudaGraphNodeType
    cudaGraphNodeTypeKernel = 0
    cudaGraphNodeTypeMemcpy = 1
    cudaGraphNodeTypeMemset = 2
    cudaGraphNodeTypeHost = 3
    cudaGraphNodeTypeGraph = 4
    cudaGraphNodeTypeEmpty = 5
    cudaGraphNodeTypeWaitEvent = 6
    cudaGraphNodeTypeEventRecord = 7
    cudaGraphNodeTypeExtSemaphoreSignal = 8
    cudaGraphNodeTypeExtSemaphoreWait = 9
    cudaGraphNodeTypeMemAlloc = 10
    cudaGraphNodeTypeMemFree = 11
    cudaGraphNodeTypeConditional = 13
    cudaGraphNodeTypeMemcpyBatch = 14
    cudaGraphNodeTypeExternalEngine = 17

enum cudaGraphExecUpdateResult
    cudaGraphExecUpdateSuccess = 0
    cudaGraphExecUpdateError = 1
    cudaGraphExecUpdateErrorTopologyChanged = 2
    cudaGraphExecUpdateErrorNodeTypeChanged = 3
    cudaGraphExecUpdateErrorFunctionChanged = 4
    cudaGraphExecUpdateErrorParametersChanged = 5
    cudaGraphExecUpdateErrorNotSupported = 6
    cudaGraphExecUpdateErrorUnsupportedFunctionChange = 7
    cudaGraphExecUpdateErrorAttributesChanged = 8

enum cudaGLDeviceList
    cudaGLDeviceListAll = 1
    cudaGLDeviceListCurrentFrame = 2
    cudaGLDeviceListNextFrame = 3

enum cudaMemoryType
    cudaMemoryTypeUnregistered = 0
    cudaMemoryTypeHost = 1
    cudaMemoryTypeDevice = 2
    cudaMemoryTypeManaged = 3

enum cudaMemLocationType
    cudaMemLocationTypeInvalid = 0
    cudaMemLocationTypeNone = 0
    cudaMemLocationTypeDevice = 1
    cudaMemLocationTypeHost = 2
    cudaMemLocationTypeHostNuma = 3
    cudaMemLocationTypeHostNumaCurrent = 4
    cudaMemLocationTypeInvisible = 5
    cudaMemLocationTypeDeviceLocalityDomain = 6

enum cudaResourceType
    cudaResourceTypeArray = 0
    cudaResourceTypeMipmappedArray = 1
    cudaResourceTypeLinear = 2
    cudaResourceTypePitch2D = 3

enum cudaResourceViewFormat
    cudaResViewFormatNone = 0
    cudaResViewFormatUnsignedChar1 = 1
    cudaResViewFormatUnsignedChar2 = 2
    cudaResViewFormatUnsignedChar4 = 3
    cudaResViewFormatSignedChar1 = 4
    cudaResViewFormatSignedChar2 = 5
    cudaResViewFormatSignedChar4 = 6
    cudaResViewFormatUnsignedShort1 = 7
    cudaResViewFormatUnsignedShort2 = 8
    cudaResViewFormatUnsignedShort4 = 9
    cudaResViewFormatSignedShort1 = 10
    cudaResViewFormatSignedShort2 = 11
    cudaResViewFormatSignedShort4 = 12
    cudaResViewFormatUnsignedInt1 = 13
    cudaResViewFormatUnsignedInt2 = 14
    cudaResViewFormatUnsignedInt4 = 15
    cudaResViewFormatSignedInt1 = 16
    cudaResViewFormatSignedInt2 = 17
    cudaResViewFormatSignedInt4 = 18
    cudaResViewFormatHalf1 = 19
    cudaResViewFormatHalf2 = 20
    cudaResViewFormatHalf4 = 21
    cudaResViewFormatFloat1 = 22
    cudaResViewFormatFloat2 = 23
    cudaResViewFormatFloat4 = 24
    cudaResViewFormatUnsignedBlockCompressed1 = 25
    cudaResViewFormatUnsignedBlockCompressed2 = 26
    cudaResViewFormatUnsignedBlockCompressed3 = 27
    cudaResViewFormatUnsignedBlockCompressed4 = 28
    cudaResViewFormatSignedBlockCompressed4 = 29
    cudaResViewFormatUnsignedBlockCompressed5 = 30
    cudaResViewFormatSignedBlockCompressed5 = 31
    cudaResViewFormatUnsignedBlockCompressed6H = 32
    cudaResViewFormatSignedBlockCompressed6H = 33
    cudaResViewFormatUnsignedBlockCompressed7 = 34

enum cudaTextureAddressMode
    cudaAddressModeWrap = 0
    cudaAddressModeClamp = 1
    cudaAddressModeMirror = 2
    cudaAddressModeBorder = 3

enum cudaTextureFilterMode
    cudaFilterModePoint = 0
    cudaFilterModeLinear = 1

enum cudaTextureReadMode
    cudaReadModeElementType = 0
    cudaReadModeNormalizedFloat = 1

struct cudaIpcEventHandle_t
    char reserved[64]

struct cudaIpcMemHandle_t
    char reserved[64]

struct cudaChannelFormatDesc
    int x
    int y
    int z
    int w
    cudaChannelFormatKind f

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

struct cudaGraphExecUpdateResultInfo
    cudaGraphExecUpdateResult result
    cudaGraphNode_t errorNode
    cudaGraphNode_t errorFromNode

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

constants cudaGetDriverEntryPointFlags
    cudaEnableDefault = 0
    cudaEnableLegacyStream = 1
    cudaEnablePerThreadDefaultStream = 2

struct cudaMemLocation
    cudaMemLocationType type
    int id

typedef unsigned int GLuint
typedef unsigned int GLenum

struct cudaFuncAttributes
    size_t sharedSizeBytes
    size_t constSizeBytes
    size_t localSizeBytes
    int maxThreadsPerBlock
    int numRegs
    int ptxVersion
    int binaryVersion
    int cacheModeCA
    -since=9.0 int maxDynamicSharedSizeBytes
    -since=9.0 int preferredShmemCarveout
    -since=12.0 int clusterDimMustBeSet
    -since=12.0 int requiredClusterWidth
    -since=12.0 int requiredClusterHeight
    -since=12.0 int requiredClusterDepth
    -since=12.0 int clusterSchedulingPolicyPreference
    -since=12.0 int nonPortableClusterSizeAllowed
    -since=12.0 int reserved[16]

# res stands for a union.
struct cudaResourceDesc
    cudaResourceType resType
    uint64_t res[7]:hex
    -since=13.0 uint64_t reserved[10]

struct cudaResourceViewDesc
    cudaResourceViewFormat format
    size_t width
    size_t height
    size_t depth
    unsigned int firstMipmapLevel
    unsigned int lastMipmapLevel
    unsigned int firstLayer
    unsigned int lastLayer
    -since=13.0 unsigned int reserved[16]

# 11.6 and 11.7 also had the last field, but a DLL cannot tell their programs from those of 11.8.
struct cudaTextureDesc
    cudaTextureAddressMode addressMode[3]
    cudaTextureFilterMode filterMode
    cudaTextureReadMode readMode
    int sRGB
    -since=8.0 float borderColor[4]
    int normalizedCoords
    unsigned int maxAnisotropy
    cudaTextureFilterMode mipmapFilterMode
    float mipmapLevelBias
    float minMipmapLevelClamp
    float maxMipmapLevelClamp
    -since=11.0 int disableTrilinearOptimization
    -since=12.0 int seamlessCubemap # 11.6 and 11.7 had it too

typedef cudaTextureDesc cudaTextureDesc_v2

struct textureReference
    int normalized
    cudaTextureFilterMode filterMode
    cudaTextureAddressMode addressMode[3]
    cudaChannelFormatDesc channelDesc
    int sRGB
    unsigned int maxAnisotropy
    cudaTextureFilterMode mipmapFilterMode
    float mipmapLevelBias
    float minMipmapLevelClamp
    float maxMipmapLevelClamp
    int disableTrilinearOptimization
    int reserved[14]

struct surfaceReference
    cudaChannelFormatDesc channelDesc

callback void cudaLogsCallback_t(void *data, cudaLogLevel logLevel, char *message, size_t length)
callback void cudaAsyncCallback(cudaAsyncNotificationInfo_t *arg1, void *arg2,
    cudaAsyncCallbackHandle_t arg3)
callback -relay=stream_callback void cudaStreamCallback_t(cudaStream_t stream, cudaError_t status, void *userData)
callback void cudaHostFn_t(void *userData)

struct cudaMemcpy3DPeerParms
    cudaArray_t srcArray
    cudaPos srcPos
    cudaPitchedPtr srcPtr
    int srcDevice
    cudaArray_t dstArray
    cudaPos dstPos
    cudaPitchedPtr dstPtr
    int dstDevice
    cudaExtent extent

struct cudaMemsetParams
    void *dst
    size_t pitch
    unsigned int value
    unsigned int elementSize
    size_t width
    size_t height
