# NVML's types.

enum nvmlReturn_enum
    NVML_SUCCESS = 0
    NVML_ERROR_UNINITIALIZED = 1
    NVML_ERROR_INVALID_ARGUMENT = 2
    NVML_ERROR_NOT_SUPPORTED = 3
    NVML_ERROR_NO_PERMISSION = 4
    NVML_ERROR_ALREADY_INITIALIZED = 5
    NVML_ERROR_NOT_FOUND = 6
    NVML_ERROR_INSUFFICIENT_SIZE = 7
    NVML_ERROR_INSUFFICIENT_POWER = 8
    NVML_ERROR_DRIVER_NOT_LOADED = 9
    NVML_ERROR_TIMEOUT = 10
    NVML_ERROR_IRQ_ISSUE = 11
    NVML_ERROR_LIBRARY_NOT_FOUND = 12
    NVML_ERROR_FUNCTION_NOT_FOUND = 13
    NVML_ERROR_CORRUPTED_INFOROM = 14
    NVML_ERROR_GPU_IS_LOST = 15
    NVML_ERROR_RESET_REQUIRED = 16
    NVML_ERROR_OPERATING_SYSTEM = 17
    NVML_ERROR_LIB_RM_VERSION_MISMATCH = 18
    NVML_ERROR_IN_USE = 19
    NVML_ERROR_MEMORY = 20
    NVML_ERROR_NO_DATA = 21
    NVML_ERROR_VGPU_ECC_NOT_SUPPORTED = 22
    NVML_ERROR_INSUFFICIENT_RESOURCES = 23
    NVML_ERROR_FREQ_NOT_SUPPORTED = 24
    NVML_ERROR_ARGUMENT_VERSION_MISMATCH = 25
    NVML_ERROR_DEPRECATED = 26
    NVML_ERROR_NOT_READY = 27
    NVML_ERROR_GPU_NOT_FOUND = 28
    NVML_ERROR_INVALID_STATE = 29
    NVML_ERROR_RESET_TYPE_NOT_SUPPORTED = 30
    NVML_ERROR_UNKNOWN = 999

typedef nvmlReturn_enum nvmlReturn_t
opaque nvmlHwbcEntry_st
typedef nvmlHwbcEntry_st nvmlHwbcEntry_t
opaque nvmlDevice_st
typedef nvmlDevice_st *nvmlDevice_t
opaque nvmlSystemDriverBranchInfo_v1_t
typedef nvmlSystemDriverBranchInfo_v1_t nvmlSystemDriverBranchInfo_t
opaque nvmlGetCPER_v1_t
opaque nvmlUnit_st
typedef nvmlUnit_st *nvmlUnit_t
opaque nvmlUnitInfo_st
typedef nvmlUnitInfo_st nvmlUnitInfo_t
opaque nvmlLedState_st
typedef nvmlLedState_st nvmlLedState_t
opaque nvmlPSUInfo_st
typedef nvmlPSUInfo_st nvmlPSUInfo_t
opaque nvmlUnitFanSpeeds_st
typedef nvmlUnitFanSpeeds_st nvmlUnitFanSpeeds_t
opaque nvmlDeviceAttributes_st
typedef nvmlDeviceAttributes_st nvmlDeviceAttributes_t
opaque nvmlUUID_v1_t
typedef nvmlUUID_v1_t nvmlUUID_t

enum nvmlBrandType_enum
    NVML_BRAND_UNKNOWN = 0
    NVML_BRAND_QUADRO = 1
    NVML_BRAND_TESLA = 2
    NVML_BRAND_NVS = 3
    NVML_BRAND_GRID = 4
    NVML_BRAND_GEFORCE = 5
    NVML_BRAND_TITAN = 6
    NVML_BRAND_NVIDIA_VAPPS = 7
    NVML_BRAND_NVIDIA_VPC = 8
    NVML_BRAND_NVIDIA_VCS = 9
    NVML_BRAND_NVIDIA_VWS = 10
    NVML_BRAND_NVIDIA_CLOUD_GAMING = 11
    NVML_BRAND_NVIDIA_VGAMING = 11
    NVML_BRAND_QUADRO_RTX = 12
    NVML_BRAND_NVIDIA_RTX = 13
    NVML_BRAND_NVIDIA = 14
    NVML_BRAND_GEFORCE_RTX = 15
    NVML_BRAND_TITAN_RTX = 16
    NVML_BRAND_NVIDIA_DLA = 17
    NVML_BRAND_NVIDIA_VGAMEDEV = 18
    NVML_BRAND_NVIDIA_NPU = 19
    NVML_BRAND_COUNT = 20

typedef nvmlBrandType_enum nvmlBrandType_t
opaque nvmlC2cModeInfo_v1_t
opaque nvmlDeviceAddressingMode_v1_t
typedef nvmlDeviceAddressingMode_v1_t nvmlDeviceAddressingMode_t
opaque nvmlRepairStatus_v1_t
typedef nvmlRepairStatus_v1_t nvmlRepairStatus_t
opaque nvmlUnrepairableMemoryStatus_v1_t

enum nvmlGpuLevel_enum
    NVML_TOPOLOGY_INTERNAL = 0
    NVML_TOPOLOGY_SINGLE = 10
    NVML_TOPOLOGY_MULTIPLE = 20
    NVML_TOPOLOGY_HOSTBRIDGE = 30
    NVML_TOPOLOGY_NODE = 40
    NVML_TOPOLOGY_SYSTEM = 50

typedef nvmlGpuLevel_enum nvmlGpuTopologyLevel_t

enum nvmlGpuP2PCapsIndex_enum
    NVML_P2P_CAPS_INDEX_READ = 0
    NVML_P2P_CAPS_INDEX_WRITE = 1
    NVML_P2P_CAPS_INDEX_NVLINK = 2
    NVML_P2P_CAPS_INDEX_ATOMICS = 3
    NVML_P2P_CAPS_INDEX_PROP = 4
    NVML_P2P_CAPS_INDEX_PCI = 4
    NVML_P2P_CAPS_INDEX_UNKNOWN = 5

typedef nvmlGpuP2PCapsIndex_enum nvmlGpuP2PCapsIndex_t

enum nvmlGpuP2PStatus_enum
    NVML_P2P_STATUS_OK = 0
    NVML_P2P_STATUS_CHIPSET_NOT_SUPPORED = 1
    NVML_P2P_STATUS_CHIPSET_NOT_SUPPORTED = 1
    NVML_P2P_STATUS_GPU_NOT_SUPPORTED = 2
    NVML_P2P_STATUS_IOH_TOPOLOGY_NOT_SUPPORTED = 3
    NVML_P2P_STATUS_DISABLED_BY_REGKEY = 4
    NVML_P2P_STATUS_NOT_SUPPORTED = 5
    NVML_P2P_STATUS_UNKNOWN = 6

typedef nvmlGpuP2PStatus_enum nvmlGpuP2PStatus_t

enum nvmlInforomObject_enum
    NVML_INFOROM_OEM = 0
    NVML_INFOROM_ECC = 1
    NVML_INFOROM_POWER = 2
    NVML_INFOROM_DEN = 3
    NVML_INFOROM_COUNT = 4

typedef nvmlInforomObject_enum nvmlInforomObject_t
opaque nvmlBBXTimeData_v1_t
opaque nvmlGpuUptime_v1_t

enum nvmlEnableState_enum
    NVML_FEATURE_DISABLED = 0
    NVML_FEATURE_ENABLED = 1

typedef nvmlEnableState_enum nvmlEnableState_t
opaque nvmlPciInfoExt_v1_t
typedef nvmlPciInfoExt_v1_t nvmlPciInfoExt_t

struct nvmlPciInfo_st
    char busIdLegacy[16]
    unsigned int domain
    unsigned int bus
    unsigned int device
    unsigned int pciDeviceId
    unsigned int pciSubSystemId
    char busId[32]

typedef nvmlPciInfo_st nvmlPciInfo_t

enum nvmlPcieUtilCounter_enum
    NVML_PCIE_UTIL_TX_BYTES = 0
    NVML_PCIE_UTIL_RX_BYTES = 1
    NVML_PCIE_UTIL_COUNT = 2

typedef nvmlPcieUtilCounter_enum nvmlPcieUtilCounter_t

enum nvmlClockType_enum
    NVML_CLOCK_GRAPHICS = 0
    NVML_CLOCK_SM = 1
    NVML_CLOCK_MEM = 2
    NVML_CLOCK_VIDEO = 3
    NVML_CLOCK_COUNT = 4

typedef nvmlClockType_enum nvmlClockType_t

enum nvmlClockId_enum
    NVML_CLOCK_ID_CURRENT = 0
    NVML_CLOCK_ID_APP_CLOCK_TARGET = 1
    NVML_CLOCK_ID_APP_CLOCK_DEFAULT = 2
    NVML_CLOCK_ID_CUSTOMER_BOOST_MAX = 3
    NVML_CLOCK_ID_COUNT = 4

typedef nvmlClockId_enum nvmlClockId_t
opaque nvmlFanSpeedInfo_v1_t
typedef nvmlFanSpeedInfo_v1_t nvmlFanSpeedInfo_t
typedef unsigned int nvmlFanControlPolicy_t

enum nvmlTemperatureSensors_enum
    NVML_TEMPERATURE_GPU = 0
    NVML_TEMPERATURE_GPU_MAX = 1
    NVML_TEMPERATURE_COUNT = 2

typedef nvmlTemperatureSensors_enum nvmlTemperatureSensors_t
opaque nvmlCoolerInfo_v1_t
typedef nvmlCoolerInfo_v1_t nvmlCoolerInfo_t
opaque nvmlTemperature_v1_t
typedef nvmlTemperature_v1_t nvmlTemperature_t

enum nvmlTemperatureThresholds_enum
    NVML_TEMPERATURE_THRESHOLD_SHUTDOWN = 0
    NVML_TEMPERATURE_THRESHOLD_SLOWDOWN = 1
    NVML_TEMPERATURE_THRESHOLD_MEM_MAX = 2
    NVML_TEMPERATURE_THRESHOLD_GPU_MAX = 3
    NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MIN = 4
    NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_CURR = 5
    NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MAX = 6
    NVML_TEMPERATURE_THRESHOLD_GPS_CURR = 7
    NVML_TEMPERATURE_THRESHOLD_COUNT = 8

typedef nvmlTemperatureThresholds_enum nvmlTemperatureThresholds_t
opaque nvmlMarginTemperature_v1_t
typedef nvmlMarginTemperature_v1_t nvmlMarginTemperature_t
opaque nvmlGpuThermalSettings_t

enum nvmlPStates_enum
    NVML_PSTATE_0 = 0
    NVML_PSTATE_1 = 1
    NVML_PSTATE_2 = 2
    NVML_PSTATE_3 = 3
    NVML_PSTATE_4 = 4
    NVML_PSTATE_5 = 5
    NVML_PSTATE_6 = 6
    NVML_PSTATE_7 = 7
    NVML_PSTATE_8 = 8
    NVML_PSTATE_9 = 9
    NVML_PSTATE_10 = 10
    NVML_PSTATE_11 = 11
    NVML_PSTATE_12 = 12
    NVML_PSTATE_13 = 13
    NVML_PSTATE_14 = 14
    NVML_PSTATE_15 = 15
    NVML_PSTATE_UNKNOWN = 32

typedef nvmlPStates_enum nvmlPstates_t
opaque nvmlGpuDynamicPstatesInfo_st
typedef nvmlGpuDynamicPstatesInfo_st nvmlGpuDynamicPstatesInfo_t
opaque nvmlClockOffset_v1_t
typedef nvmlClockOffset_v1_t nvmlClockOffset_t
opaque nvmlDevicePerfModes_v1_t
typedef nvmlDevicePerfModes_v1_t nvmlDevicePerfModes_t
opaque nvmlDeviceCurrentClockFreqs_v1_t
typedef nvmlDeviceCurrentClockFreqs_v1_t nvmlDeviceCurrentClockFreqs_t
opaque nvmlDevicePowerMizerModes_v1_t
opaque nvmlAdaptiveTgpModeInfo_v1_t

enum nvmlGom_enum
    NVML_GOM_ALL_ON = 0
    NVML_GOM_COMPUTE = 1
    NVML_GOM_LOW_DP = 2

typedef nvmlGom_enum nvmlGpuOperationMode_t

struct nvmlMemory_st
    unsigned long long total
    unsigned long long free
    unsigned long long used

typedef nvmlMemory_st nvmlMemory_t

struct nvmlMemory_v2_st
    unsigned int version:hex
    unsigned long long total
    unsigned long long reserved
    unsigned long long free
    unsigned long long used

typedef nvmlMemory_v2_st nvmlMemory_v2_t
opaque nvmlSetMemoryLimits_v1_t
opaque nvmlGetMemoryLimits_v1_t

enum nvmlComputeMode_enum
    NVML_COMPUTEMODE_DEFAULT = 0
    NVML_COMPUTEMODE_EXCLUSIVE_THREAD = 1
    NVML_COMPUTEMODE_PROHIBITED = 2
    NVML_COMPUTEMODE_EXCLUSIVE_PROCESS = 3
    NVML_COMPUTEMODE_COUNT = 4

typedef nvmlComputeMode_enum nvmlComputeMode_t
opaque nvmlDramEncryptionInfo_v1_t
typedef nvmlDramEncryptionInfo_v1_t nvmlDramEncryptionInfo_t

enum nvmlMemoryErrorType_enum
    NVML_MEMORY_ERROR_TYPE_CORRECTED = 0
    NVML_MEMORY_ERROR_TYPE_UNCORRECTED = 1
    NVML_MEMORY_ERROR_TYPE_COUNT = 2

typedef nvmlMemoryErrorType_enum nvmlMemoryErrorType_t

enum nvmlEccCounterType_enum
    NVML_VOLATILE_ECC = 0
    NVML_AGGREGATE_ECC = 1
    NVML_ECC_COUNTER_TYPE_COUNT = 2

typedef nvmlEccCounterType_enum nvmlEccCounterType_t
opaque nvmlEccErrorCounts_st
typedef nvmlEccErrorCounts_st nvmlEccErrorCounts_t

enum nvmlMemoryLocation_enum
    NVML_MEMORY_LOCATION_L1_CACHE = 0
    NVML_MEMORY_LOCATION_L2_CACHE = 1
    NVML_MEMORY_LOCATION_DRAM = 2
    NVML_MEMORY_LOCATION_DEVICE_MEMORY = 2
    NVML_MEMORY_LOCATION_REGISTER_FILE = 3
    NVML_MEMORY_LOCATION_TEXTURE_MEMORY = 4
    NVML_MEMORY_LOCATION_TEXTURE_SHM = 5
    NVML_MEMORY_LOCATION_CBU = 6
    NVML_MEMORY_LOCATION_SRAM = 7
    NVML_MEMORY_LOCATION_COUNT = 8

typedef nvmlMemoryLocation_enum nvmlMemoryLocation_t
opaque nvmlUtilization_st
typedef nvmlUtilization_st nvmlUtilization_t

enum nvmlEncoderQueryType_enum
    NVML_ENCODER_QUERY_H264 = 0
    NVML_ENCODER_QUERY_HEVC = 1
    NVML_ENCODER_QUERY_AV1 = 2
    NVML_ENCODER_QUERY_UNKNOWN = 255

typedef nvmlEncoderQueryType_enum nvmlEncoderType_t
opaque nvmlEncoderSessionInfo_st
typedef nvmlEncoderSessionInfo_st nvmlEncoderSessionInfo_t
opaque nvmlFBCStats_st
typedef nvmlFBCStats_st nvmlFBCStats_t
opaque nvmlFBCSessionInfo_st
typedef nvmlFBCSessionInfo_st nvmlFBCSessionInfo_t

enum nvmlDriverModel_enum
    NVML_DRIVER_WDDM = 0
    NVML_DRIVER_WDM = 1
    NVML_DRIVER_MCDM = 2

typedef nvmlDriverModel_enum nvmlDriverModel_t
opaque nvmlBridgeChipHierarchy_st
typedef nvmlBridgeChipHierarchy_st nvmlBridgeChipHierarchy_t

struct nvmlProcessInfo_v2_st
    unsigned int pid
    unsigned long long usedGpuMemory
    unsigned int gpuInstanceId
    unsigned int computeInstanceId

typedef nvmlProcessInfo_v2_st nvmlProcessInfo_t
opaque nvmlProcessDetailList_v1_t
typedef nvmlProcessDetailList_v1_t nvmlProcessDetailList_t

enum nvmlRestrictedAPI_enum
    NVML_RESTRICTED_API_SET_APPLICATION_CLOCKS = 0
    NVML_RESTRICTED_API_SET_AUTO_BOOSTED_CLOCKS = 1
    NVML_RESTRICTED_API_COUNT = 2

typedef nvmlRestrictedAPI_enum nvmlRestrictedAPI_t

enum nvmlSamplingType_enum
    NVML_TOTAL_POWER_SAMPLES = 0
    NVML_GPU_UTILIZATION_SAMPLES = 1
    NVML_MEMORY_UTILIZATION_SAMPLES = 2
    NVML_ENC_UTILIZATION_SAMPLES = 3
    NVML_DEC_UTILIZATION_SAMPLES = 4
    NVML_PROCESSOR_CLK_SAMPLES = 5
    NVML_MEMORY_CLK_SAMPLES = 6
    NVML_MODULE_POWER_SAMPLES = 7
    NVML_JPG_UTILIZATION_SAMPLES = 8
    NVML_OFA_UTILIZATION_SAMPLES = 9
    NVML_SAMPLINGTYPE_COUNT = 10

typedef nvmlSamplingType_enum nvmlSamplingType_t

enum nvmlValueType_enum
    NVML_VALUE_TYPE_DOUBLE = 0
    NVML_VALUE_TYPE_UNSIGNED_INT = 1
    NVML_VALUE_TYPE_UNSIGNED_LONG = 2
    NVML_VALUE_TYPE_UNSIGNED_LONG_LONG = 3
    NVML_VALUE_TYPE_SIGNED_LONG_LONG = 4
    NVML_VALUE_TYPE_SIGNED_INT = 5
    NVML_VALUE_TYPE_UNSIGNED_SHORT = 6
    NVML_VALUE_TYPE_COUNT = 7

typedef nvmlValueType_enum nvmlValueType_t
opaque nvmlSample_st
typedef nvmlSample_st nvmlSample_t
opaque nvmlBAR1Memory_st
typedef nvmlBAR1Memory_st nvmlBAR1Memory_t

enum nvmlPerfPolicyType_enum
    NVML_PERF_POLICY_POWER = 0
    NVML_PERF_POLICY_THERMAL = 1
    NVML_PERF_POLICY_SYNC_BOOST = 2
    NVML_PERF_POLICY_BOARD_LIMIT = 3
    NVML_PERF_POLICY_LOW_UTILIZATION = 4
    NVML_PERF_POLICY_RELIABILITY = 5
    NVML_PERF_POLICY_TOTAL_APP_CLOCKS = 10
    NVML_PERF_POLICY_TOTAL_BASE_CLOCKS = 11
    NVML_PERF_POLICY_COUNT = 12

typedef nvmlPerfPolicyType_enum nvmlPerfPolicyType_t
opaque nvmlViolationTime_st
typedef nvmlViolationTime_st nvmlViolationTime_t
typedef unsigned int nvmlPowerSource_t
typedef unsigned int nvmlBusType_t
opaque nvmlGpuFabricInfo_t
opaque nvmlGpuFabricInfo_v3_t
typedef nvmlGpuFabricInfo_v3_t nvmlGpuFabricInfoV_t
opaque nvmlGpuFabricInfo_v4_t
opaque nvmlGpuFabricInfo_v5_t
opaque nvmlConfComputeSystemCaps_st
typedef nvmlConfComputeSystemCaps_st nvmlConfComputeSystemCaps_t
opaque nvmlConfComputeSystemState_st
typedef nvmlConfComputeSystemState_st nvmlConfComputeSystemState_t
opaque nvmlConfComputeMemSizeInfo_st
typedef nvmlConfComputeMemSizeInfo_st nvmlConfComputeMemSizeInfo_t
opaque nvmlConfComputeGpuCertificate_st
typedef nvmlConfComputeGpuCertificate_st nvmlConfComputeGpuCertificate_t
opaque nvmlConfComputeGpuAttestationReport_st
typedef nvmlConfComputeGpuAttestationReport_st nvmlConfComputeGpuAttestationReport_t
opaque nvmlConfComputeGetKeyRotationThresholdInfo_st
typedef nvmlConfComputeGetKeyRotationThresholdInfo_st nvmlConfComputeGetKeyRotationThresholdInfo_v1_t
typedef nvmlConfComputeGetKeyRotationThresholdInfo_v1_t nvmlConfComputeGetKeyRotationThresholdInfo_t
opaque nvmlConfComputeSetKeyRotationThresholdInfo_st
typedef nvmlConfComputeSetKeyRotationThresholdInfo_st nvmlConfComputeSetKeyRotationThresholdInfo_v1_t
typedef nvmlConfComputeSetKeyRotationThresholdInfo_v1_t nvmlConfComputeSetKeyRotationThresholdInfo_t
opaque nvmlSystemConfComputeSettings_v1_t
typedef nvmlSystemConfComputeSettings_v1_t nvmlSystemConfComputeSettings_t
opaque nvmlSystemConfComputeSettings_v2_t
opaque nvmlEccSramErrorStatus_v1_t
typedef nvmlEccSramErrorStatus_v1_t nvmlEccSramErrorStatus_t
opaque nvmlPowerValue_v2_t
opaque nvmlAccountingStats_st
typedef nvmlAccountingStats_st nvmlAccountingStats_t
opaque nvmlAccountingStats_v2_t

enum nvmlPageRetirementCause_enum
    NVML_PAGE_RETIREMENT_CAUSE_MULTIPLE_SINGLE_BIT_ECC_ERRORS = 0
    NVML_PAGE_RETIREMENT_CAUSE_DOUBLE_BIT_ECC_ERROR = 1
    NVML_PAGE_RETIREMENT_CAUSE_COUNT = 2

typedef nvmlPageRetirementCause_enum nvmlPageRetirementCause_t
opaque nvmlRowRemapperHistogramValues_st
typedef nvmlRowRemapperHistogramValues_st nvmlRowRemapperHistogramValues_t
typedef unsigned int nvmlDeviceArchitecture_t
opaque nvmlClkMonStatus_status
typedef nvmlClkMonStatus_status nvmlClkMonStatus_t

struct nvmlProcessUtilizationSample_st
    unsigned int pid
    unsigned long long timeStamp
    unsigned int smUtil
    unsigned int memUtil
    unsigned int encUtil
    unsigned int decUtil

typedef nvmlProcessUtilizationSample_st nvmlProcessUtilizationSample_t
opaque nvmlProcessesUtilizationInfo_v1_t
typedef nvmlProcessesUtilizationInfo_v1_t nvmlProcessesUtilizationInfo_t
opaque nvmlPlatformInfo_v2_t
typedef nvmlPlatformInfo_v2_t nvmlPlatformInfo_t
opaque nvmlPdi_v1_t
typedef nvmlPdi_v1_t nvmlPdi_t
opaque nvmlHostname_v1_t
opaque nvmlPerfMetricsSamples_v1_t

enum nvmlLedColor_enum
    NVML_LED_COLOR_GREEN = 0
    NVML_LED_COLOR_AMBER = 1

typedef nvmlLedColor_enum nvmlLedColor_t

enum nvmlNvLinkCapability_enum
    NVML_NVLINK_CAP_P2P_SUPPORTED = 0
    NVML_NVLINK_CAP_SYSMEM_ACCESS = 1
    NVML_NVLINK_CAP_P2P_ATOMICS = 2
    NVML_NVLINK_CAP_SYSMEM_ATOMICS = 3
    NVML_NVLINK_CAP_SLI_BRIDGE = 4
    NVML_NVLINK_CAP_VALID = 5
    NVML_NVLINK_CAP_COUNT = 6

typedef nvmlNvLinkCapability_enum nvmlNvLinkCapability_t

enum nvmlNvLinkErrorCounter_enum
    NVML_NVLINK_ERROR_DL_REPLAY = 0
    NVML_NVLINK_ERROR_DL_RECOVERY = 1
    NVML_NVLINK_ERROR_DL_CRC_FLIT = 2
    NVML_NVLINK_ERROR_DL_CRC_DATA = 3
    NVML_NVLINK_ERROR_DL_ECC_DATA = 4
    NVML_NVLINK_ERROR_COUNT = 5

typedef nvmlNvLinkErrorCounter_enum nvmlNvLinkErrorCounter_t
opaque nvmlNvLinkUtilizationControl_st
typedef nvmlNvLinkUtilizationControl_st nvmlNvLinkUtilizationControl_t

enum nvmlIntNvLinkDeviceType_enum
    NVML_NVLINK_DEVICE_TYPE_GPU = 0
    NVML_NVLINK_DEVICE_TYPE_IBMNPU = 1
    NVML_NVLINK_DEVICE_TYPE_SWITCH = 2
    NVML_NVLINK_DEVICE_TYPE_UNKNOWN = 255

typedef nvmlIntNvLinkDeviceType_enum nvmlIntNvLinkDeviceType_t
opaque nvmlNvLinkPowerThres_st
typedef nvmlNvLinkPowerThres_st nvmlNvLinkPowerThres_t
opaque nvmlNvlinkSupportedBwModes_v1_t
typedef nvmlNvlinkSupportedBwModes_v1_t nvmlNvlinkSupportedBwModes_t
opaque nvmlNvlinkGetBwMode_v1_t
typedef nvmlNvlinkGetBwMode_v1_t nvmlNvlinkGetBwMode_t
opaque nvmlNvlinkSetBwMode_v1_t
typedef nvmlNvlinkSetBwMode_v1_t nvmlNvlinkSetBwMode_t
opaque nvmlNvlinkSetBwModeAsync_v1_t
opaque nvmlNvLinkInfo_v2_t
typedef nvmlNvLinkInfo_v2_t nvmlNvLinkInfo_t
opaque nvmlNvLinkInfo_v3_t
opaque nvmlNvlinkTelemetrySamples_v1_t
opaque nvmlNvlinkGetRemapTableInfo_v1_t
opaque nvmlNvlinkSetNvleReady_v1_t
opaque nvmlNvlinkLockRemapTable_v1_t
opaque nvmlNvlinkSetupNvleEncryptionKey_v1_t
opaque nvmlNvlinkNvlePrivateInfo_v1_t
opaque nvmlEventSet_st
typedef nvmlEventSet_st *nvmlEventSet_t
opaque nvmlEventData_st
typedef nvmlEventData_st nvmlEventData_t
opaque nvmlGpuOperationalEventConfig_v1_st
typedef nvmlGpuOperationalEventConfig_v1_st nvmlGpuOperationalEventConfig_v1_t
opaque nvmlEventSetWait_v3_t
opaque nvmlEventSetGetContextCount_v1_t
opaque nvmlEventSetGetContextInfo_v1_t
opaque nvmlEventSetGetContextData_v1_t
opaque nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t
opaque nvmlSystemEventSetCreateRequest_v1_t
typedef nvmlSystemEventSetCreateRequest_v1_t nvmlSystemEventSetCreateRequest_t
opaque nvmlSystemEventSetFreeRequest_v1_t
typedef nvmlSystemEventSetFreeRequest_v1_t nvmlSystemEventSetFreeRequest_t
opaque nvmlSystemRegisterEventRequest_v1_t
typedef nvmlSystemRegisterEventRequest_v1_t nvmlSystemRegisterEventRequest_t
opaque nvmlSystemEventSetWaitRequest_v1_t
typedef nvmlSystemEventSetWaitRequest_v1_t nvmlSystemEventSetWaitRequest_t

enum nvmlDetachGpuState_enum
    NVML_DETACH_GPU_KEEP = 0
    NVML_DETACH_GPU_REMOVE = 1

typedef nvmlDetachGpuState_enum nvmlDetachGpuState_t

enum nvmlPcieLinkState_enum
    NVML_PCIE_LINK_KEEP = 0
    NVML_PCIE_LINK_SHUT_DOWN = 1

typedef nvmlPcieLinkState_enum nvmlPcieLinkState_t
opaque nvmlFieldValue_st
typedef nvmlFieldValue_st nvmlFieldValue_t

enum nvmlGpuVirtualizationMode
    NVML_GPU_VIRTUALIZATION_MODE_NONE = 0
    NVML_GPU_VIRTUALIZATION_MODE_PASSTHROUGH = 1
    NVML_GPU_VIRTUALIZATION_MODE_VGPU = 2
    NVML_GPU_VIRTUALIZATION_MODE_HOST_VGPU = 3
    NVML_GPU_VIRTUALIZATION_MODE_HOST_VSGA = 4

typedef nvmlGpuVirtualizationMode nvmlGpuVirtualizationMode_t

enum nvmlHostVgpuMode_enum
    NVML_HOST_VGPU_MODE_NON_SRIOV = 0
    NVML_HOST_VGPU_MODE_SRIOV = 1

typedef nvmlHostVgpuMode_enum nvmlHostVgpuMode_t
opaque nvmlVgpuHeterogeneousMode_v1_t
typedef nvmlVgpuHeterogeneousMode_v1_t nvmlVgpuHeterogeneousMode_t
typedef unsigned int nvmlVgpuInstance_t
opaque nvmlVgpuPlacementId_v1_t
typedef nvmlVgpuPlacementId_v1_t nvmlVgpuPlacementId_t
typedef unsigned int nvmlVgpuTypeId_t
opaque nvmlVgpuPlacementList_v2_t
typedef nvmlVgpuPlacementList_v2_t nvmlVgpuPlacementList_t
opaque nvmlVgpuRuntimeState_v1_t
typedef nvmlVgpuRuntimeState_v1_t nvmlVgpuRuntimeState_t

enum nvmlDeviceVgpuCapability_enum
    NVML_DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU = 0
    NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_PROFILES = 1
    NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES = 2
    NVML_DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW = 3
    NVML_DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW = 4
    NVML_DEVICE_VGPU_CAP_DEVICE_STREAMING = 5
    NVML_DEVICE_VGPU_CAP_MINI_QUARTER_GPU = 6
    NVML_DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU = 7
    NVML_DEVICE_VGPU_CAP_WARM_UPDATE = 8
    NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS = 9
    NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED = 10
    NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED = 11
    NVML_DEVICE_VGPU_CAP_UVM_STUN = 12
    NVML_DEVICE_VGPU_CAP_COUNT = 13

typedef nvmlDeviceVgpuCapability_enum nvmlDeviceVgpuCapability_t
opaque nvmlGridLicensableFeatures_st
typedef nvmlGridLicensableFeatures_st nvmlGridLicensableFeatures_t

enum nvmlVgpuDriverCapability_enum
    NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU = 0
    NVML_VGPU_DRIVER_CAP_WARM_UPDATE = 1
    NVML_VGPU_DRIVER_CAP_COUNT = 2

typedef nvmlVgpuDriverCapability_enum nvmlVgpuDriverCapability_t
opaque nvmlVgpuTypeBar1Info_v1_t
typedef nvmlVgpuTypeBar1Info_v1_t nvmlVgpuTypeBar1Info_t

enum nvmlVgpuVmIdType
    NVML_VGPU_VM_ID_DOMAIN_ID = 0
    NVML_VGPU_VM_ID_UUID = 1

typedef nvmlVgpuVmIdType nvmlVgpuVmIdType_t

enum nvmlVgpuCapability_enum
    NVML_VGPU_CAP_NVLINK_P2P = 0
    NVML_VGPU_CAP_GPUDIRECT = 1
    NVML_VGPU_CAP_MULTI_VGPU_EXCLUSIVE = 2
    NVML_VGPU_CAP_EXCLUSIVE_TYPE = 3
    NVML_VGPU_CAP_EXCLUSIVE_SIZE = 4
    NVML_VGPU_CAP_COUNT = 5

typedef nvmlVgpuCapability_enum nvmlVgpuCapability_t
opaque nvmlGpuInstance_st
typedef nvmlGpuInstance_st *nvmlGpuInstance_t
opaque nvmlVgpuTypeIdInfo_v1_t
typedef nvmlVgpuTypeIdInfo_v1_t nvmlVgpuTypeIdInfo_t
opaque nvmlVgpuTypeMaxInstance_v1_t
typedef nvmlVgpuTypeMaxInstance_v1_t nvmlVgpuTypeMaxInstance_t
opaque nvmlActiveVgpuInstanceInfo_v1_t
typedef nvmlActiveVgpuInstanceInfo_v1_t nvmlActiveVgpuInstanceInfo_t
opaque nvmlVgpuSchedulerState_v1_t
typedef nvmlVgpuSchedulerState_v1_t nvmlVgpuSchedulerState_t
opaque nvmlVgpuSchedulerStateInfo_v1_t
typedef nvmlVgpuSchedulerStateInfo_v1_t nvmlVgpuSchedulerStateInfo_t
opaque nvmlVgpuSchedulerLogInfo_v1_t
typedef nvmlVgpuSchedulerLogInfo_v1_t nvmlVgpuSchedulerLogInfo_t
opaque nvmlVgpuCreatablePlacementInfo_v1_t
typedef nvmlVgpuCreatablePlacementInfo_v1_t nvmlVgpuCreatablePlacementInfo_t
opaque nvmlVgpuSchedulerStateInfo_v2_t
opaque nvmlVgpuSchedulerLogInfo_v2_t
opaque nvmlVgpuSchedulerState_v2_t
opaque nvmlVgpuMetadata_st
typedef nvmlVgpuMetadata_st nvmlVgpuMetadata_t
opaque nvmlVgpuPgpuMetadata_st
typedef nvmlVgpuPgpuMetadata_st nvmlVgpuPgpuMetadata_t
opaque nvmlVgpuPgpuCompatibility_st
typedef nvmlVgpuPgpuCompatibility_st nvmlVgpuPgpuCompatibility_t
opaque nvmlVgpuSchedulerLog_st
typedef nvmlVgpuSchedulerLog_st nvmlVgpuSchedulerLog_t
opaque nvmlVgpuSchedulerGetState_st
typedef nvmlVgpuSchedulerGetState_st nvmlVgpuSchedulerGetState_t
opaque nvmlVgpuSchedulerSetState_st
typedef nvmlVgpuSchedulerSetState_st nvmlVgpuSchedulerSetState_t
opaque nvmlVgpuSchedulerCapabilities_st
typedef nvmlVgpuSchedulerCapabilities_st nvmlVgpuSchedulerCapabilities_t
opaque nvmlVgpuVersion_st
typedef nvmlVgpuVersion_st nvmlVgpuVersion_t
opaque nvmlVgpuInstanceUtilizationSample_st
typedef nvmlVgpuInstanceUtilizationSample_st nvmlVgpuInstanceUtilizationSample_t
opaque nvmlVgpuInstancesUtilizationInfo_v1_t
typedef nvmlVgpuInstancesUtilizationInfo_v1_t nvmlVgpuInstancesUtilizationInfo_t
opaque nvmlVgpuProcessUtilizationSample_st
typedef nvmlVgpuProcessUtilizationSample_st nvmlVgpuProcessUtilizationSample_t
opaque nvmlVgpuProcessesUtilizationInfo_v1_t
typedef nvmlVgpuProcessesUtilizationInfo_v1_t nvmlVgpuProcessesUtilizationInfo_t
opaque nvmlVgpuLicenseInfo_st
typedef nvmlVgpuLicenseInfo_st nvmlVgpuLicenseInfo_t
opaque nvmlExcludedDeviceInfo_st
typedef nvmlExcludedDeviceInfo_st nvmlExcludedDeviceInfo_t
opaque nvmlPRMTLV_v1_t
opaque nvmlPRMCounterList_v1_t
opaque nvmlGpuInstanceProfileInfo_st
typedef nvmlGpuInstanceProfileInfo_st nvmlGpuInstanceProfileInfo_t
opaque nvmlGpuInstanceProfileInfo_v2_st
typedef nvmlGpuInstanceProfileInfo_v2_st nvmlGpuInstanceProfileInfo_v2_t
opaque nvmlGpuInstancePlacement_st
typedef nvmlGpuInstancePlacement_st nvmlGpuInstancePlacement_t
opaque nvmlGpuInstanceInfo_st
typedef nvmlGpuInstanceInfo_st nvmlGpuInstanceInfo_t
opaque nvmlComputeInstanceProfileInfo_st
typedef nvmlComputeInstanceProfileInfo_st nvmlComputeInstanceProfileInfo_t
opaque nvmlComputeInstanceProfileInfo_v2_st
typedef nvmlComputeInstanceProfileInfo_v2_st nvmlComputeInstanceProfileInfo_v2_t
opaque nvmlComputeInstancePlacement_st
typedef nvmlComputeInstancePlacement_st nvmlComputeInstancePlacement_t
opaque nvmlComputeInstance_st
typedef nvmlComputeInstance_st *nvmlComputeInstance_t
opaque nvmlComputeInstanceInfo_st
typedef nvmlComputeInstanceInfo_st nvmlComputeInstanceInfo_t
opaque nvmlGpmMetricsGet_t
opaque nvmlGpmSample_st
typedef nvmlGpmSample_st *nvmlGpmSample_t
opaque nvmlGpmSupport_t
opaque nvmlDeviceCapabilities_v1_t
typedef nvmlDeviceCapabilities_v1_t nvmlDeviceCapabilities_t
opaque nvmlWorkloadPowerProfileProfilesInfo_v1_t
typedef nvmlWorkloadPowerProfileProfilesInfo_v1_t nvmlWorkloadPowerProfileProfilesInfo_t
opaque nvmlWorkloadPowerProfileCurrentProfiles_v1_t
typedef nvmlWorkloadPowerProfileCurrentProfiles_v1_t nvmlWorkloadPowerProfileCurrentProfiles_t
opaque nvmlWorkloadPowerProfileRequestedProfiles_v1_t
typedef nvmlWorkloadPowerProfileRequestedProfiles_v1_t nvmlWorkloadPowerProfileRequestedProfiles_t
opaque nvmlWorkloadPowerProfileUpdateProfiles_v1_t
opaque nvmlPowerSmoothingProfile_v1_t
typedef nvmlPowerSmoothingProfile_v1_t nvmlPowerSmoothingProfile_t
opaque nvmlPowerSmoothingState_v1_t
typedef nvmlPowerSmoothingState_v1_t nvmlPowerSmoothingState_t
opaque nvmlEccSramUniqueUncorrectedErrorCounts_v1_t
typedef nvmlEccSramUniqueUncorrectedErrorCounts_v1_t nvmlEccSramUniqueUncorrectedErrorCounts_t
opaque nvmlRemappedRowsInfo_v2_t
opaque nvmlRusdSettings_v1_t
opaque nvmlEccBankRemapperStatus_v1_t

struct nvmlProcessInfo_v1_st
    unsigned int pid
    unsigned long long usedGpuMemory

typedef nvmlProcessInfo_v1_st nvmlProcessInfo_v1_t
typedef nvmlProcessInfo_v2_st nvmlProcessInfo_v2_t
