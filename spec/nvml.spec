# NVIDIA's management library. docs/spec.md gives the syntax.
# Four functions take an unsigned long, whose size differs on Linux. Those are given as void *, and so are -undeclared.

title NVML
role driver
yields nvmlInit_v2
versions NVML
copy Program Files/NVIDIA Corporation/NVSMI
header nvml.h
toolkit nvml.h -DNVML_NO_UNVERSIONED_FUNC_DEFS
status nvmlReturn_t
unsupported NVML_ERROR_FUNCTION_NOT_FOUND
unavailable NVML_ERROR_DRIVER_NOT_LOADED
invalid NVML_ERROR_INVALID_ARGUMENT
driver nvcuda

library libnvidia-ml.so.1

dll nvml 13.0.0

@ stdcall -blocks -cpu nvmlInit_v2()
@ stdcall -blocks -cpu nvmlInitWithFlags(unsigned int flags)
@ stdcall -blocks -cpu nvmlShutdown()
@ stdcall -does=name const char *nvmlErrorString(nvmlReturn_t result)
@ stdcall -cpu nvmlSystemGetDriverVersion(out text char version[length], unsigned int length)
@ stdcall -cpu nvmlSystemGetNVMLVersion(out text char version[length], unsigned int length)
@ stdcall -cpu nvmlSystemGetCudaDriverVersion(out int *cudaDriverVersion)
@ stdcall -cpu=nvmlSystemGetCudaDriverVersion nvmlSystemGetCudaDriverVersion_v2(out int *cudaDriverVersion)
@ stdcall nvmlSystemGetProcessName(unsigned int pid, out text char name[length], unsigned int length) wrap
@ stdcall nvmlSystemGetHicVersion(unsigned int *hwbcCount, nvmlHwbcEntry_t *hwbcEntries)
@ stdcall nvmlSystemGetTopologyGpuSet(unsigned int cpuNumber, unsigned int *count, out nvmlDevice_t *deviceArray)
@ stdcall -since=12.0 nvmlSystemGetDriverBranch(nvmlSystemDriverBranchInfo_t *branchInfo, unsigned int length)
@ stdcall -since=13.0 nvmlSystemGetCPER_v1(nvmlGetCPER_v1_t *cper)
@ stdcall nvmlUnitGetCount(out unsigned int *unitCount)
@ stdcall nvmlUnitGetHandleByIndex(unsigned int index, out nvmlUnit_t *unit)
@ stdcall nvmlUnitGetUnitInfo(nvmlUnit_t unit, nvmlUnitInfo_t *info)
@ stdcall nvmlUnitGetLedState(nvmlUnit_t unit, nvmlLedState_t *state)
@ stdcall nvmlUnitGetPsuInfo(nvmlUnit_t unit, nvmlPSUInfo_t *psu)
@ stdcall nvmlUnitGetTemperature(nvmlUnit_t unit, unsigned int type, out unsigned int *temp)
@ stdcall nvmlUnitGetFanSpeedInfo(nvmlUnit_t unit, nvmlUnitFanSpeeds_t *fanSpeeds)
@ stdcall nvmlUnitGetDevices(nvmlUnit_t unit, unsigned int *deviceCount, out nvmlDevice_t *devices)
@ stdcall -cpu nvmlDeviceGetCount_v2(out unsigned int *deviceCount)
@ stdcall nvmlDeviceGetAttributes_v2(nvmlDevice_t device, nvmlDeviceAttributes_t *attributes)
@ stdcall -cpu nvmlDeviceGetHandleByIndex_v2(unsigned int index, out nvmlDevice_t *device)
@ stdcall nvmlDeviceGetHandleBySerial(text const char *serial, out nvmlDevice_t *device)
@ stdcall -cpu nvmlDeviceGetHandleByUUID(text const char *uuid, out nvmlDevice_t *device)
@ stdcall -since=12.0 nvmlDeviceGetHandleByUUIDV(const nvmlUUID_t *uuid, out nvmlDevice_t *device)
@ stdcall -cpu nvmlDeviceGetHandleByPciBusId_v2(text const char *pciBusId, out nvmlDevice_t *device)
@ stdcall -cpu nvmlDeviceGetName(nvmlDevice_t device, out text char name[length], unsigned int length)
@ stdcall nvmlDeviceGetBrand(nvmlDevice_t device, out nvmlBrandType_t *type)
@ stdcall -cpu nvmlDeviceGetIndex(nvmlDevice_t device, out unsigned int *index)
@ stdcall nvmlDeviceGetSerial(nvmlDevice_t device, out text char serial[length], unsigned int length)
@ stdcall -since=12.0 nvmlDeviceGetModuleId(nvmlDevice_t device, out unsigned int *moduleId)
@ stdcall -since=12.0 nvmlDeviceGetC2cModeInfoV(nvmlDevice_t device, nvmlC2cModeInfo_v1_t *c2cModeInfo)
@ stdcall -undeclared nvmlDeviceGetMemoryAffinity(nvmlDevice_t device, unsigned int nodeSetSize, void *nodeSet,
    unsigned int scope) wrap
@ stdcall -undeclared nvmlDeviceGetCpuAffinityWithinScope(nvmlDevice_t device, unsigned int cpuSetSize, void *cpuSet,
    unsigned int scope) wrap
@ stdcall -undeclared nvmlDeviceGetCpuAffinity(nvmlDevice_t device, unsigned int cpuSetSize, void *cpuSet) wrap
@ stdcall nvmlDeviceSetCpuAffinity(nvmlDevice_t device)
@ stdcall -blocks nvmlDeviceClearCpuAffinity(nvmlDevice_t device)
@ stdcall -since=12.0 nvmlDeviceGetNumaNodeId(nvmlDevice_t device, out unsigned int *node)
@ stdcall -since=13.0 nvmlDeviceGetAddressingMode(nvmlDevice_t device, nvmlDeviceAddressingMode_t *mode)
@ stdcall -since=13.0 nvmlDeviceGetRepairStatus(nvmlDevice_t device, nvmlRepairStatus_t *repairStatus)
@ stdcall -since=13.0 nvmlDeviceGetUnrepairableMemoryFlag_v1(nvmlDevice_t device,
    nvmlUnrepairableMemoryStatus_v1_t *unrepairableMemoryStatus)
@ stdcall nvmlDeviceGetTopologyCommonAncestor(nvmlDevice_t device1, nvmlDevice_t device2,
    out nvmlGpuTopologyLevel_t *pathInfo)
@ stdcall nvmlDeviceGetTopologyNearestGpus(nvmlDevice_t device, nvmlGpuTopologyLevel_t level, unsigned int *count,
    out nvmlDevice_t *deviceArray)
@ stdcall nvmlDeviceGetP2PStatus(nvmlDevice_t device1, nvmlDevice_t device2, nvmlGpuP2PCapsIndex_t p2pIndex,
    out nvmlGpuP2PStatus_t *p2pStatus)
@ stdcall -cpu nvmlDeviceGetUUID(nvmlDevice_t device, out text char uuid[length], unsigned int length)
@ stdcall nvmlDeviceGetMinorNumber(nvmlDevice_t device, out unsigned int *minorNumber)
@ stdcall nvmlDeviceGetBoardPartNumber(nvmlDevice_t device, out text char partNumber[length], unsigned int length)
@ stdcall nvmlDeviceGetInforomVersion(nvmlDevice_t device, nvmlInforomObject_t object, out text char version[length],
    unsigned int length)
@ stdcall nvmlDeviceGetInforomImageVersion(nvmlDevice_t device, out text char version[length], unsigned int length)
@ stdcall nvmlDeviceGetInforomConfigurationChecksum(nvmlDevice_t device, out unsigned int *checksum)
@ stdcall -blocks nvmlDeviceValidateInforom(nvmlDevice_t device)
@ stdcall -since=12.0 -undeclared nvmlDeviceGetLastBBXFlushTime(nvmlDevice_t device,
    out unsigned long long *timestamp, void *durationUs) wrap
@ stdcall -since=13.0 nvmlDeviceGetBBXTimeData_v1(nvmlDevice_t device, nvmlBBXTimeData_v1_t *timeData)
@ stdcall -since=13.0 nvmlDeviceGetGpuUptime_v1(nvmlDevice_t device, nvmlGpuUptime_v1_t *uptime)
@ stdcall nvmlDeviceGetDisplayMode(nvmlDevice_t device, out nvmlEnableState_t *display)
@ stdcall nvmlDeviceGetDisplayActive(nvmlDevice_t device, out nvmlEnableState_t *isActive)
@ stdcall nvmlDeviceGetPersistenceMode(nvmlDevice_t device, out nvmlEnableState_t *mode)
@ stdcall -since=12.0 nvmlDeviceGetPciInfoExt(nvmlDevice_t device, nvmlPciInfoExt_t *pci)
@ stdcall -cpu nvmlDeviceGetPciInfo_v3(nvmlDevice_t device, nvmlPciInfo_t *pci)
@ stdcall nvmlDeviceGetMaxPcieLinkGeneration(nvmlDevice_t device, out unsigned int *maxLinkGen)
@ stdcall -since=12.0 nvmlDeviceGetGpuMaxPcieLinkGeneration(nvmlDevice_t device, out unsigned int *maxLinkGenDevice)
@ stdcall nvmlDeviceGetMaxPcieLinkWidth(nvmlDevice_t device, out unsigned int *maxLinkWidth)
@ stdcall nvmlDeviceGetCurrPcieLinkGeneration(nvmlDevice_t device, out unsigned int *currLinkGen)
@ stdcall nvmlDeviceGetCurrPcieLinkWidth(nvmlDevice_t device, out unsigned int *currLinkWidth)
@ stdcall nvmlDeviceGetPcieThroughput(nvmlDevice_t device, nvmlPcieUtilCounter_t counter, out unsigned int *value)
@ stdcall nvmlDeviceGetPcieReplayCounter(nvmlDevice_t device, out unsigned int *value)
@ stdcall nvmlDeviceGetClockInfo(nvmlDevice_t device, nvmlClockType_t type, out unsigned int *clock)
@ stdcall nvmlDeviceGetMaxClockInfo(nvmlDevice_t device, nvmlClockType_t type, out unsigned int *clock)
@ stdcall nvmlDeviceGetGpcClkVfOffset(nvmlDevice_t device, out int *offset)
@ stdcall nvmlDeviceGetApplicationsClock(nvmlDevice_t device, nvmlClockType_t clockType, out unsigned int *clockMHz)
@ stdcall nvmlDeviceGetDefaultApplicationsClock(nvmlDevice_t device, nvmlClockType_t clockType,
    out unsigned int *clockMHz)
@ stdcall nvmlDeviceGetClock(nvmlDevice_t device, nvmlClockType_t clockType, nvmlClockId_t clockId,
    out unsigned int *clockMHz)
@ stdcall nvmlDeviceGetMaxCustomerBoostClock(nvmlDevice_t device, nvmlClockType_t clockType, out unsigned int *clockMHz)
@ stdcall nvmlDeviceGetSupportedMemoryClocks(nvmlDevice_t device, unsigned int *count, unsigned int *clocksMHz)
@ stdcall nvmlDeviceGetSupportedGraphicsClocks(nvmlDevice_t device, unsigned int memoryClockMHz, unsigned int *count,
    unsigned int *clocksMHz)
@ stdcall nvmlDeviceGetAutoBoostedClocksEnabled(nvmlDevice_t device, out nvmlEnableState_t *isEnabled,
    out nvmlEnableState_t *defaultIsEnabled)
@ stdcall nvmlDeviceGetFanSpeed(nvmlDevice_t device, out unsigned int *speed)
@ stdcall nvmlDeviceGetFanSpeed_v2(nvmlDevice_t device, unsigned int fan, out unsigned int *speed)
@ stdcall -since=12.0 nvmlDeviceGetFanSpeedRPM(nvmlDevice_t device, nvmlFanSpeedInfo_t *fanSpeed)
@ stdcall nvmlDeviceGetTargetFanSpeed(nvmlDevice_t device, unsigned int fan, out unsigned int *targetSpeed)
@ stdcall nvmlDeviceGetMinMaxFanSpeed(nvmlDevice_t device, out unsigned int *minSpeed, out unsigned int *maxSpeed)
@ stdcall -since=12.0 nvmlDeviceGetFanControlPolicy_v2(nvmlDevice_t device, unsigned int fan,
    nvmlFanControlPolicy_t *policy)
@ stdcall nvmlDeviceGetNumFans(nvmlDevice_t device, out unsigned int *numFans)
@ stdcall nvmlDeviceGetTemperature(nvmlDevice_t device, nvmlTemperatureSensors_t sensorType, out unsigned int *temp)
@ stdcall -since=12.0 nvmlDeviceGetCoolerInfo(nvmlDevice_t device, nvmlCoolerInfo_t *coolerInfo)
@ stdcall -since=12.0 nvmlDeviceGetTemperatureV(nvmlDevice_t device, nvmlTemperature_t *temperature)
@ stdcall nvmlDeviceGetTemperatureThreshold(nvmlDevice_t device, nvmlTemperatureThresholds_t thresholdType,
    out unsigned int *temp)
@ stdcall -since=12.0 nvmlDeviceGetMarginTemperature(nvmlDevice_t device, nvmlMarginTemperature_t *marginTempInfo)
@ stdcall nvmlDeviceGetThermalSettings(nvmlDevice_t device, unsigned int sensorIndex,
    nvmlGpuThermalSettings_t *pThermalSettings)
@ stdcall nvmlDeviceGetPerformanceState(nvmlDevice_t device, out nvmlPstates_t *pState)
@ stdcall -since=12.0 nvmlDeviceGetCurrentClocksEventReasons(nvmlDevice_t device,
    out unsigned long long *clocksEventReasons)
@ stdcall nvmlDeviceGetCurrentClocksThrottleReasons(nvmlDevice_t device, out unsigned long long *clocksThrottleReasons)
@ stdcall -since=12.0 nvmlDeviceGetSupportedClocksEventReasons(nvmlDevice_t device,
    out unsigned long long *supportedClocksEventReasons)
@ stdcall nvmlDeviceGetSupportedClocksThrottleReasons(nvmlDevice_t device,
    out unsigned long long *supportedClocksThrottleReasons)
@ stdcall nvmlDeviceGetPowerState(nvmlDevice_t device, out nvmlPstates_t *pState)
@ stdcall nvmlDeviceGetDynamicPstatesInfo(nvmlDevice_t device, nvmlGpuDynamicPstatesInfo_t *pDynamicPstatesInfo)
@ stdcall nvmlDeviceGetMemClkVfOffset(nvmlDevice_t device, out int *offset)
@ stdcall nvmlDeviceGetMinMaxClockOfPState(nvmlDevice_t device, nvmlClockType_t type, nvmlPstates_t pstate,
    out unsigned int *minClockMHz, out unsigned int *maxClockMHz)
@ stdcall nvmlDeviceGetSupportedPerformanceStates(nvmlDevice_t device, out nvmlPstates_t *pstates, unsigned int size)
@ stdcall nvmlDeviceGetGpcClkMinMaxVfOffset(nvmlDevice_t device, out int *minOffset, out int *maxOffset)
@ stdcall nvmlDeviceGetMemClkMinMaxVfOffset(nvmlDevice_t device, out int *minOffset, out int *maxOffset)
@ stdcall -since=12.0 nvmlDeviceGetClockOffsets(nvmlDevice_t device, nvmlClockOffset_t *info)
@ stdcall -since=12.0 nvmlDeviceSetClockOffsets(nvmlDevice_t device, nvmlClockOffset_t *info)
@ stdcall -since=12.0 nvmlDeviceGetPerformanceModes(nvmlDevice_t device, nvmlDevicePerfModes_t *perfModes)
@ stdcall -since=12.0 nvmlDeviceGetCurrentClockFreqs(nvmlDevice_t device,
    nvmlDeviceCurrentClockFreqs_t *currentClockFreqs)
@ stdcall nvmlDeviceGetPowerManagementMode(nvmlDevice_t device, out nvmlEnableState_t *mode)
@ stdcall nvmlDeviceGetPowerManagementLimit(nvmlDevice_t device, out unsigned int *limit)
@ stdcall nvmlDeviceGetPowerManagementLimitConstraints(nvmlDevice_t device, out unsigned int *minLimit,
    out unsigned int *maxLimit)
@ stdcall nvmlDeviceGetPowerManagementDefaultLimit(nvmlDevice_t device, out unsigned int *defaultLimit)
@ stdcall nvmlDeviceGetPowerUsage(nvmlDevice_t device, out unsigned int *power)
@ stdcall -since=13.0 nvmlDeviceGetPowerMizerMode_v1(nvmlDevice_t device,
    nvmlDevicePowerMizerModes_v1_t *powerMizerMode)
@ stdcall -since=13.0 nvmlDeviceSetPowerMizerMode_v1(nvmlDevice_t device,
    nvmlDevicePowerMizerModes_v1_t *powerMizerMode)
@ stdcall nvmlDeviceGetTotalEnergyConsumption(nvmlDevice_t device, out unsigned long long *energy)
@ stdcall nvmlDeviceGetEnforcedPowerLimit(nvmlDevice_t device, out unsigned int *limit)
@ stdcall -since=13.0 nvmlDeviceSetAdaptiveTgpMode_v1(nvmlDevice_t device, nvmlEnableState_t mode)
@ stdcall -since=13.0 nvmlDeviceGetAdaptiveTgpModeInfo_v1(nvmlDevice_t device, nvmlAdaptiveTgpModeInfo_v1_t *info)
@ stdcall nvmlDeviceGetGpuOperationMode(nvmlDevice_t device, out nvmlGpuOperationMode_t *current,
    out nvmlGpuOperationMode_t *pending)
@ stdcall -cpu nvmlDeviceGetMemoryInfo(nvmlDevice_t device, out nvmlMemory_t *memory)
@ stdcall -cpu nvmlDeviceGetMemoryInfo_v2(nvmlDevice_t device, out nvmlMemory_v2_t *memory)
@ stdcall -since=13.0 nvmlDeviceSetMemoryLimits_v1(nvmlDevice_t device, nvmlSetMemoryLimits_v1_t *limits)
@ stdcall -since=13.0 nvmlDeviceGetMemoryLimits_v1(nvmlDevice_t device, nvmlGetMemoryLimits_v1_t *limits)
@ stdcall nvmlDeviceGetComputeMode(nvmlDevice_t device, out nvmlComputeMode_t *mode)
@ stdcall -cpu nvmlDeviceGetCudaComputeCapability(nvmlDevice_t device, out int *major, out int *minor)
@ stdcall -since=12.0 nvmlDeviceGetDramEncryptionMode(nvmlDevice_t device, nvmlDramEncryptionInfo_t *current,
    nvmlDramEncryptionInfo_t *pending)
@ stdcall -since=12.0 nvmlDeviceSetDramEncryptionMode(nvmlDevice_t device,
    const nvmlDramEncryptionInfo_t *dramEncryption)
@ stdcall nvmlDeviceGetEccMode(nvmlDevice_t device, out nvmlEnableState_t *current, out nvmlEnableState_t *pending)
@ stdcall nvmlDeviceGetDefaultEccMode(nvmlDevice_t device, out nvmlEnableState_t *defaultMode)
@ stdcall nvmlDeviceGetBoardId(nvmlDevice_t device, out unsigned int *boardId)
@ stdcall nvmlDeviceGetMultiGpuBoard(nvmlDevice_t device, out unsigned int *multiGpuBool)
@ stdcall nvmlDeviceGetTotalEccErrors(nvmlDevice_t device, nvmlMemoryErrorType_t errorType,
    nvmlEccCounterType_t counterType, out unsigned long long *eccCounts)
@ stdcall nvmlDeviceGetDetailedEccErrors(nvmlDevice_t device, nvmlMemoryErrorType_t errorType,
    nvmlEccCounterType_t counterType, nvmlEccErrorCounts_t *eccCounts)
@ stdcall nvmlDeviceGetMemoryErrorCounter(nvmlDevice_t device, nvmlMemoryErrorType_t errorType,
    nvmlEccCounterType_t counterType, nvmlMemoryLocation_t locationType, out unsigned long long *count)
@ stdcall nvmlDeviceGetUtilizationRates(nvmlDevice_t device, nvmlUtilization_t *utilization)
@ stdcall nvmlDeviceGetEncoderUtilization(nvmlDevice_t device, out unsigned int *utilization,
    out unsigned int *samplingPeriodUs)
@ stdcall nvmlDeviceGetEncoderCapacity(nvmlDevice_t device, nvmlEncoderType_t encoderQueryType,
    out unsigned int *encoderCapacity)
@ stdcall nvmlDeviceGetEncoderStats(nvmlDevice_t device, unsigned int *sessionCount, unsigned int *averageFps,
    unsigned int *averageLatency)
@ stdcall nvmlDeviceGetEncoderSessions(nvmlDevice_t device, unsigned int *sessionCount,
    nvmlEncoderSessionInfo_t *sessionInfos)
@ stdcall nvmlDeviceGetDecoderUtilization(nvmlDevice_t device, out unsigned int *utilization,
    out unsigned int *samplingPeriodUs)
@ stdcall -since=12.0 nvmlDeviceGetJpgUtilization(nvmlDevice_t device, out unsigned int *utilization,
    out unsigned int *samplingPeriodUs)
@ stdcall -since=12.0 nvmlDeviceGetOfaUtilization(nvmlDevice_t device, out unsigned int *utilization,
    out unsigned int *samplingPeriodUs)
@ stdcall nvmlDeviceGetFBCStats(nvmlDevice_t device, nvmlFBCStats_t *fbcStats)
@ stdcall nvmlDeviceGetFBCSessions(nvmlDevice_t device, unsigned int *sessionCount, nvmlFBCSessionInfo_t *sessionInfo)
@ stdcall -since=12.0 nvmlDeviceGetDriverModel_v2(nvmlDevice_t device, out nvmlDriverModel_t *current,
    out nvmlDriverModel_t *pending) wrap
@ stdcall nvmlDeviceGetVbiosVersion(nvmlDevice_t device, out text char version[length], unsigned int length)
@ stdcall nvmlDeviceGetBridgeChipInfo(nvmlDevice_t device, nvmlBridgeChipHierarchy_t *bridgeHierarchy)
@ stdcall nvmlDeviceGetComputeRunningProcesses_v3(nvmlDevice_t device, unsigned int *infoCount,
    nvmlProcessInfo_t *infos) wrap
@ stdcall nvmlDeviceGetGraphicsRunningProcesses_v3(nvmlDevice_t device, unsigned int *infoCount,
    nvmlProcessInfo_t *infos) wrap
@ stdcall nvmlDeviceGetMPSComputeRunningProcesses_v3(nvmlDevice_t device, unsigned int *infoCount,
    nvmlProcessInfo_t *infos) wrap
@ stdcall -since=12.0 nvmlDeviceGetRunningProcessDetailList(nvmlDevice_t device, nvmlProcessDetailList_t *plist)
@ stdcall -blocks nvmlDeviceOnSameBoard(nvmlDevice_t device1, nvmlDevice_t device2, int *onSameBoard)
@ stdcall nvmlDeviceGetAPIRestriction(nvmlDevice_t device, nvmlRestrictedAPI_t apiType,
    out nvmlEnableState_t *isRestricted)
@ stdcall nvmlDeviceGetSamples(nvmlDevice_t device, nvmlSamplingType_t type, unsigned long long lastSeenTimeStamp,
    out nvmlValueType_t *sampleValType, unsigned int *sampleCount, nvmlSample_t *samples)
@ stdcall nvmlDeviceGetBAR1MemoryInfo(nvmlDevice_t device, nvmlBAR1Memory_t *bar1Memory)
@ stdcall nvmlDeviceGetViolationStatus(nvmlDevice_t device, nvmlPerfPolicyType_t perfPolicyType,
    nvmlViolationTime_t *violTime)
@ stdcall nvmlDeviceGetIrqNum(nvmlDevice_t device, out unsigned int *irqNum)
@ stdcall nvmlDeviceGetNumGpuCores(nvmlDevice_t device, out unsigned int *numCores)
@ stdcall nvmlDeviceGetPowerSource(nvmlDevice_t device, nvmlPowerSource_t *powerSource)
@ stdcall nvmlDeviceGetMemoryBusWidth(nvmlDevice_t device, out unsigned int *busWidth)
@ stdcall nvmlDeviceGetPcieLinkMaxSpeed(nvmlDevice_t device, out unsigned int *maxSpeed)
@ stdcall nvmlDeviceGetPcieSpeed(nvmlDevice_t device, out unsigned int *pcieSpeed)
@ stdcall nvmlDeviceGetAdaptiveClockInfoStatus(nvmlDevice_t device, out unsigned int *adaptiveClockStatus)
@ stdcall nvmlDeviceGetBusType(nvmlDevice_t device, nvmlBusType_t *type)
@ stdcall -since=12.0 nvmlDeviceGetGpuFabricInfo(nvmlDevice_t device, nvmlGpuFabricInfo_t *gpuFabricInfo)
@ stdcall -since=12.0 nvmlDeviceGetGpuFabricInfoV(nvmlDevice_t device, nvmlGpuFabricInfoV_t *gpuFabricInfo)
@ stdcall -since=13.0 nvmlDeviceGetGpuFabricInfo_v4(nvmlDevice_t device, nvmlGpuFabricInfo_v4_t *gpuFabricInfo)
@ stdcall -since=13.0 nvmlDeviceGetGpuFabricInfo_v5(nvmlDevice_t device, nvmlGpuFabricInfo_v5_t *gpuFabricInfo)
@ stdcall -since=12.0 nvmlSystemGetConfComputeCapabilities(nvmlConfComputeSystemCaps_t *capabilities)
@ stdcall -since=12.0 nvmlSystemGetConfComputeState(nvmlConfComputeSystemState_t *state)
@ stdcall -since=12.0 nvmlDeviceGetConfComputeMemSizeInfo(nvmlDevice_t device, nvmlConfComputeMemSizeInfo_t *memInfo)
@ stdcall -since=12.0 nvmlSystemGetConfComputeGpusReadyState(out unsigned int *isAcceptingWork)
@ stdcall -since=12.0 nvmlDeviceGetConfComputeProtectedMemoryUsage(nvmlDevice_t device, out nvmlMemory_t *memory)
@ stdcall -since=12.0 nvmlDeviceGetConfComputeGpuCertificate(nvmlDevice_t device,
    nvmlConfComputeGpuCertificate_t *gpuCert)
@ stdcall -since=12.0 nvmlDeviceGetConfComputeGpuAttestationReport(nvmlDevice_t device,
    nvmlConfComputeGpuAttestationReport_t *gpuAtstReport)
@ stdcall -since=12.0 nvmlSystemGetConfComputeKeyRotationThresholdInfo(
    nvmlConfComputeGetKeyRotationThresholdInfo_t *pKeyRotationThrInfo)
@ stdcall -since=12.0 nvmlDeviceSetConfComputeUnprotectedMemSize(nvmlDevice_t device, unsigned long long sizeKiB)
@ stdcall -since=12.0 nvmlSystemSetConfComputeGpusReadyState(unsigned int isAcceptingWork)
@ stdcall -since=12.0 nvmlSystemSetConfComputeKeyRotationThresholdInfo(
    nvmlConfComputeSetKeyRotationThresholdInfo_t *pKeyRotationThrInfo)
@ stdcall -since=12.0 nvmlSystemGetConfComputeSettings(nvmlSystemConfComputeSettings_t *settings)
@ stdcall -since=13.0 nvmlSystemGetConfComputeSettings_v2(nvmlSystemConfComputeSettings_v2_t *settings)
@ stdcall nvmlDeviceGetGspFirmwareVersion(nvmlDevice_t device, char *version)
@ stdcall nvmlDeviceGetGspFirmwareMode(nvmlDevice_t device, out unsigned int *isEnabled, out unsigned int *defaultMode)
@ stdcall -since=12.0 nvmlDeviceGetSramEccErrorStatus(nvmlDevice_t device, nvmlEccSramErrorStatus_t *status)
@ stdcall -since=12.0 nvmlDeviceSetPowerManagementLimit_v2(nvmlDevice_t device, nvmlPowerValue_v2_t *powerValue)
@ stdcall nvmlDeviceGetAccountingMode(nvmlDevice_t device, out nvmlEnableState_t *mode)
@ stdcall nvmlDeviceGetAccountingStats(nvmlDevice_t device, unsigned int pid, nvmlAccountingStats_t *stats)
@ stdcall nvmlDeviceGetAccountingPids(nvmlDevice_t device, unsigned int *count, unsigned int *pids)
@ stdcall nvmlDeviceGetAccountingBufferSize(nvmlDevice_t device, out unsigned int *bufferSize)
@ stdcall -since=13.0 nvmlDeviceGetAccountingStats_v2(nvmlDevice_t device, nvmlAccountingStats_v2_t *stats)
@ stdcall nvmlDeviceGetRetiredPages(nvmlDevice_t device, nvmlPageRetirementCause_t cause, unsigned int *pageCount,
    unsigned long long *addresses)
@ stdcall nvmlDeviceGetRetiredPages_v2(nvmlDevice_t device, nvmlPageRetirementCause_t cause, unsigned int *pageCount,
    unsigned long long *addresses, unsigned long long *timestamps)
@ stdcall nvmlDeviceGetRetiredPagesPendingStatus(nvmlDevice_t device, out nvmlEnableState_t *isPending)
@ stdcall nvmlDeviceGetRemappedRows(nvmlDevice_t device, out unsigned int *corrRows, out unsigned int *uncRows,
    out unsigned int *isPending, out unsigned int *failureOccurred)
@ stdcall nvmlDeviceGetRowRemapperHistogram(nvmlDevice_t device, nvmlRowRemapperHistogramValues_t *values)
@ stdcall nvmlDeviceGetArchitecture(nvmlDevice_t device, nvmlDeviceArchitecture_t *arch)
@ stdcall nvmlDeviceGetClkMonStatus(nvmlDevice_t device, nvmlClkMonStatus_t *status)
@ stdcall nvmlDeviceGetProcessUtilization(nvmlDevice_t device, nvmlProcessUtilizationSample_t *utilization,
    unsigned int *processSamplesCount, unsigned long long lastSeenTimeStamp) wrap
@ stdcall -since=12.0 nvmlDeviceGetProcessesUtilizationInfo(nvmlDevice_t device,
    nvmlProcessesUtilizationInfo_t *procesesUtilInfo)
@ stdcall -since=12.0 nvmlDeviceGetPlatformInfo(nvmlDevice_t device, nvmlPlatformInfo_t *platformInfo)
@ stdcall -since=13.0 nvmlDeviceGetPdi(nvmlDevice_t device, nvmlPdi_t *pdi)
@ stdcall -since=13.0 nvmlDeviceSetHostname_v1(nvmlDevice_t device, nvmlHostname_v1_t *hostname)
@ stdcall -since=13.0 nvmlDeviceGetHostname_v1(nvmlDevice_t device, nvmlHostname_v1_t *hostname)
@ stdcall -since=13.0 nvmlDevicePerfMetricsGetSamples_v1(nvmlDevice_t device, nvmlPerfMetricsSamples_v1_t *samples)
@ stdcall nvmlUnitSetLedState(nvmlUnit_t unit, nvmlLedColor_t color)
@ stdcall nvmlDeviceSetPersistenceMode(nvmlDevice_t device, nvmlEnableState_t mode)
@ stdcall nvmlDeviceSetComputeMode(nvmlDevice_t device, nvmlComputeMode_t mode)
@ stdcall nvmlDeviceSetEccMode(nvmlDevice_t device, nvmlEnableState_t ecc)
@ stdcall -blocks nvmlDeviceClearEccErrorCounts(nvmlDevice_t device, nvmlEccCounterType_t counterType)
@ stdcall nvmlDeviceSetDriverModel(nvmlDevice_t device, nvmlDriverModel_t driverModel, unsigned int flags)
@ stdcall nvmlDeviceSetGpuLockedClocks(nvmlDevice_t device, unsigned int minGpuClockMHz, unsigned int maxGpuClockMHz)
@ stdcall -blocks nvmlDeviceResetGpuLockedClocks(nvmlDevice_t device)
@ stdcall nvmlDeviceSetMemoryLockedClocks(nvmlDevice_t device, unsigned int minMemClockMHz, unsigned int maxMemClockMHz)
@ stdcall -blocks nvmlDeviceResetMemoryLockedClocks(nvmlDevice_t device)
@ stdcall nvmlDeviceSetApplicationsClocks(nvmlDevice_t device, unsigned int memClockMHz, unsigned int graphicsClockMHz)
@ stdcall -blocks nvmlDeviceResetApplicationsClocks(nvmlDevice_t device)
@ stdcall nvmlDeviceSetAutoBoostedClocksEnabled(nvmlDevice_t device, nvmlEnableState_t enabled)
@ stdcall nvmlDeviceSetDefaultAutoBoostedClocksEnabled(nvmlDevice_t device, nvmlEnableState_t enabled,
    unsigned int flags)
@ stdcall nvmlDeviceSetDefaultFanSpeed_v2(nvmlDevice_t device, unsigned int fan)
@ stdcall -since=12.0 nvmlDeviceSetFanControlPolicy(nvmlDevice_t device, unsigned int fan,
    nvmlFanControlPolicy_t policy)
@ stdcall nvmlDeviceSetTemperatureThreshold(nvmlDevice_t device, nvmlTemperatureThresholds_t thresholdType, int *temp)
@ stdcall nvmlDeviceSetPowerManagementLimit(nvmlDevice_t device, unsigned int limit)
@ stdcall nvmlDeviceSetGpuOperationMode(nvmlDevice_t device, nvmlGpuOperationMode_t mode)
@ stdcall nvmlDeviceSetAPIRestriction(nvmlDevice_t device, nvmlRestrictedAPI_t apiType, nvmlEnableState_t isRestricted)
@ stdcall nvmlDeviceSetFanSpeed_v2(nvmlDevice_t device, unsigned int fan, unsigned int speed)
@ stdcall nvmlDeviceSetGpcClkVfOffset(nvmlDevice_t device, int offset)
@ stdcall nvmlDeviceSetMemClkVfOffset(nvmlDevice_t device, int offset)
@ stdcall nvmlDeviceSetAccountingMode(nvmlDevice_t device, nvmlEnableState_t mode)
@ stdcall -blocks nvmlDeviceClearAccountingPids(nvmlDevice_t device)
@ stdcall nvmlDeviceGetNvLinkState(nvmlDevice_t device, unsigned int link, out nvmlEnableState_t *isActive)
@ stdcall nvmlDeviceGetNvLinkVersion(nvmlDevice_t device, unsigned int link, out unsigned int *version)
@ stdcall nvmlDeviceGetNvLinkCapability(nvmlDevice_t device, unsigned int link, nvmlNvLinkCapability_t capability,
    out unsigned int *capResult)
@ stdcall nvmlDeviceGetNvLinkRemotePciInfo_v2(nvmlDevice_t device, unsigned int link, nvmlPciInfo_t *pci)
@ stdcall nvmlDeviceGetNvLinkErrorCounter(nvmlDevice_t device, unsigned int link, nvmlNvLinkErrorCounter_t counter,
    out unsigned long long *counterValue)
@ stdcall -blocks nvmlDeviceResetNvLinkErrorCounters(nvmlDevice_t device, unsigned int link)
@ stdcall nvmlDeviceSetNvLinkUtilizationControl(nvmlDevice_t device, unsigned int link, unsigned int counter,
    nvmlNvLinkUtilizationControl_t *control, unsigned int reset)
@ stdcall nvmlDeviceGetNvLinkUtilizationControl(nvmlDevice_t device, unsigned int link, unsigned int counter,
    nvmlNvLinkUtilizationControl_t *control)
@ stdcall nvmlDeviceGetNvLinkUtilizationCounter(nvmlDevice_t device, unsigned int link, unsigned int counter,
    out unsigned long long *rxcounter, out unsigned long long *txcounter)
@ stdcall -blocks nvmlDeviceFreezeNvLinkUtilizationCounter(nvmlDevice_t device, unsigned int link, unsigned int counter,
    nvmlEnableState_t freeze)
@ stdcall -blocks nvmlDeviceResetNvLinkUtilizationCounter(nvmlDevice_t device, unsigned int link, unsigned int counter)
@ stdcall nvmlDeviceGetNvLinkRemoteDeviceType(nvmlDevice_t device, unsigned int link,
    out nvmlIntNvLinkDeviceType_t *pNvLinkDeviceType)
@ stdcall -since=12.0 nvmlDeviceSetNvLinkDeviceLowPowerThreshold(nvmlDevice_t device, nvmlNvLinkPowerThres_t *info)
@ stdcall -since=12.0 nvmlSystemSetNvlinkBwMode(unsigned int nvlinkBwMode)
@ stdcall -since=12.0 nvmlSystemGetNvlinkBwMode(out unsigned int *nvlinkBwMode)
@ stdcall -since=12.0 nvmlDeviceGetNvlinkSupportedBwModes(nvmlDevice_t device,
    nvmlNvlinkSupportedBwModes_t *supportedBwMode)
@ stdcall -since=12.0 nvmlDeviceGetNvlinkBwMode(nvmlDevice_t device, nvmlNvlinkGetBwMode_t *getBwMode)
@ stdcall -since=12.0 nvmlDeviceSetNvlinkBwMode(nvmlDevice_t device, nvmlNvlinkSetBwMode_t *setBwMode)
@ stdcall -since=13.0 nvmlDeviceSetNvlinkBwModeAsync_v1(nvmlDevice_t device,
    nvmlNvlinkSetBwModeAsync_v1_t *setBwModeAsync)
@ stdcall -since=13.0 nvmlDeviceGetNvLinkInfo(nvmlDevice_t device, nvmlNvLinkInfo_t *info)
@ stdcall -since=13.0 nvmlDeviceGetNvLinkInfo_v3(nvmlDevice_t device, nvmlNvLinkInfo_v3_t *info)
@ stdcall -since=13.0 nvmlDeviceGetNvLinkTelemetrySamples_v1(nvmlDevice_t device,
    nvmlNvlinkTelemetrySamples_v1_t *samples)
@ stdcall -since=13.0 nvmlDeviceGetNvlinkRemapTableInfo_v1(nvmlDevice_t device,
    nvmlNvlinkGetRemapTableInfo_v1_t *remapTableInfo)
@ stdcall -since=13.0 nvmlDeviceSetNvlinkNvleReady_v1(nvmlDevice_t device, nvmlNvlinkSetNvleReady_v1_t *setNvleReady)
@ stdcall -since=13.0 -blocks nvmlDeviceLockNvlinkRemapTable_v1(nvmlDevice_t device,
    nvmlNvlinkLockRemapTable_v1_t *remapTableLockInfo)
@ stdcall -since=13.0 -blocks nvmlDeviceSetupNvlinkNvleEncryptionKey_v1(nvmlDevice_t device,
    nvmlNvlinkSetupNvleEncryptionKey_v1_t *encryptionKey)
@ stdcall -since=13.0 nvmlDeviceGetNvlinkNvlePrivateInfo_v1(nvmlDevice_t device,
    nvmlNvlinkNvlePrivateInfo_v1_t *privateInfo)
@ stdcall nvmlEventSetCreate(out nvmlEventSet_t *set)
@ stdcall -blocks nvmlDeviceRegisterEvents(nvmlDevice_t device, unsigned long long eventTypes, nvmlEventSet_t set)
@ stdcall nvmlDeviceGetSupportedEventTypes(nvmlDevice_t device, out unsigned long long *eventTypes)
@ stdcall nvmlEventSetWait_v2(nvmlEventSet_t set, nvmlEventData_t *data, unsigned int timeoutms)
@ stdcall -since=13.0 nvmlEventSetRegisterGpuOperationalEvents_v1(nvmlEventSet_t eventSet,
    const nvmlGpuOperationalEventConfig_v1_t *config)
@ stdcall -since=13.0 nvmlEventSetWait_v3(nvmlEventSet_t set, nvmlEventSetWait_v3_t *params)
@ stdcall -since=13.0 nvmlEventSetGetContextCount_v1(nvmlEventSet_t set, nvmlEventSetGetContextCount_v1_t *params)
@ stdcall -since=13.0 nvmlEventSetGetContextInfo_v1(nvmlEventSet_t set, nvmlEventSetGetContextInfo_v1_t *params)
@ stdcall -since=13.0 nvmlEventSetGetContextData_v1(nvmlEventSet_t set, nvmlEventSetGetContextData_v1_t *params)
@ stdcall -since=13.0 nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1(nvmlEventSet_t set,
    nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t *params)
@ stdcall nvmlEventSetFree(nvmlEventSet_t set)
@ stdcall -since=12.0 nvmlSystemEventSetCreate(nvmlSystemEventSetCreateRequest_t *request)
@ stdcall -since=12.0 nvmlSystemEventSetFree(nvmlSystemEventSetFreeRequest_t *request)
@ stdcall -since=12.0 -blocks nvmlSystemRegisterEvents(nvmlSystemRegisterEventRequest_t *request)
@ stdcall -since=12.0 nvmlSystemEventSetWait(nvmlSystemEventSetWaitRequest_t *request)
@ stdcall -blocks nvmlDeviceModifyDrainState(nvmlPciInfo_t *pciInfo, nvmlEnableState_t newState)
@ stdcall -blocks nvmlDeviceQueryDrainState(nvmlPciInfo_t *pciInfo, out nvmlEnableState_t *currentState)
@ stdcall -blocks nvmlDeviceRemoveGpu_v2(nvmlPciInfo_t *pciInfo, nvmlDetachGpuState_t gpuState,
    nvmlPcieLinkState_t linkState)
@ stdcall -blocks nvmlDeviceDiscoverGpus(nvmlPciInfo_t *pciInfo)
@ stdcall nvmlDeviceGetFieldValues(nvmlDevice_t device, int valuesCount, nvmlFieldValue_t *values)
@ stdcall -since=12.0 -blocks nvmlDeviceClearFieldValues(nvmlDevice_t device, int valuesCount, nvmlFieldValue_t *values)
@ stdcall nvmlDeviceGetVirtualizationMode(nvmlDevice_t device, out nvmlGpuVirtualizationMode_t *pVirtualMode)
@ stdcall nvmlDeviceGetHostVgpuMode(nvmlDevice_t device, out nvmlHostVgpuMode_t *pHostVgpuMode)
@ stdcall nvmlDeviceSetVirtualizationMode(nvmlDevice_t device, nvmlGpuVirtualizationMode_t virtualMode)
@ stdcall -since=12.0 nvmlDeviceGetVgpuHeterogeneousMode(nvmlDevice_t device,
    nvmlVgpuHeterogeneousMode_t *pHeterogeneousMode)
@ stdcall -since=12.0 nvmlDeviceSetVgpuHeterogeneousMode(nvmlDevice_t device,
    const nvmlVgpuHeterogeneousMode_t *pHeterogeneousMode)
@ stdcall -since=12.0 nvmlVgpuInstanceGetPlacementId(nvmlVgpuInstance_t vgpuInstance, nvmlVgpuPlacementId_t *pPlacement)
@ stdcall -since=12.0 nvmlDeviceGetVgpuTypeSupportedPlacements(nvmlDevice_t device, nvmlVgpuTypeId_t vgpuTypeId,
    nvmlVgpuPlacementList_t *pPlacementList)
@ stdcall -since=12.0 nvmlDeviceGetVgpuTypeCreatablePlacements(nvmlDevice_t device, nvmlVgpuTypeId_t vgpuTypeId,
    nvmlVgpuPlacementList_t *pPlacementList)
@ stdcall -since=12.0 nvmlVgpuTypeGetGspHeapSize(nvmlVgpuTypeId_t vgpuTypeId, out unsigned long long *gspHeapSize)
@ stdcall -since=12.0 nvmlVgpuTypeGetFbReservation(nvmlVgpuTypeId_t vgpuTypeId, out unsigned long long *fbReservation)
@ stdcall -since=12.0 nvmlVgpuInstanceGetRuntimeStateSize(nvmlVgpuInstance_t vgpuInstance,
    nvmlVgpuRuntimeState_t *pState)
@ stdcall -since=12.0 nvmlDeviceSetVgpuCapabilities(nvmlDevice_t device, nvmlDeviceVgpuCapability_t capability,
    nvmlEnableState_t state)
@ stdcall -since=13.0 -blocks nvmlDeviceVgpuForceGspUnload(nvmlDevice_t device)
@ stdcall nvmlDeviceGetGridLicensableFeatures_v4(nvmlDevice_t device,
    nvmlGridLicensableFeatures_t *pGridLicensableFeatures)
@ stdcall -since=12.0 nvmlGetVgpuDriverCapabilities(nvmlVgpuDriverCapability_t capability, out unsigned int *capResult)
@ stdcall -since=12.0 nvmlDeviceGetVgpuCapabilities(nvmlDevice_t device, nvmlDeviceVgpuCapability_t capability,
    out unsigned int *capResult)
@ stdcall nvmlDeviceGetSupportedVgpus(nvmlDevice_t device, unsigned int *vgpuCount, nvmlVgpuTypeId_t *vgpuTypeIds)
@ stdcall nvmlDeviceGetCreatableVgpus(nvmlDevice_t device, unsigned int *vgpuCount, nvmlVgpuTypeId_t *vgpuTypeIds)
@ stdcall nvmlVgpuTypeGetClass(nvmlVgpuTypeId_t vgpuTypeId, char *vgpuTypeClass, out unsigned int *size)
@ stdcall nvmlVgpuTypeGetName(nvmlVgpuTypeId_t vgpuTypeId, char *vgpuTypeName, out unsigned int *size)
@ stdcall nvmlVgpuTypeGetGpuInstanceProfileId(nvmlVgpuTypeId_t vgpuTypeId, out unsigned int *gpuInstanceProfileId)
@ stdcall nvmlVgpuTypeGetDeviceID(nvmlVgpuTypeId_t vgpuTypeId, out unsigned long long *deviceID,
    out unsigned long long *subsystemID)
@ stdcall nvmlVgpuTypeGetFramebufferSize(nvmlVgpuTypeId_t vgpuTypeId, out unsigned long long *fbSize)
@ stdcall nvmlVgpuTypeGetNumDisplayHeads(nvmlVgpuTypeId_t vgpuTypeId, out unsigned int *numDisplayHeads)
@ stdcall nvmlVgpuTypeGetResolution(nvmlVgpuTypeId_t vgpuTypeId, unsigned int displayIndex, out unsigned int *xdim,
    out unsigned int *ydim)
@ stdcall nvmlVgpuTypeGetLicense(nvmlVgpuTypeId_t vgpuTypeId, out text char vgpuTypeLicenseString[size],
    unsigned int size)
@ stdcall nvmlVgpuTypeGetFrameRateLimit(nvmlVgpuTypeId_t vgpuTypeId, out unsigned int *frameRateLimit)
@ stdcall nvmlVgpuTypeGetMaxInstances(nvmlDevice_t device, nvmlVgpuTypeId_t vgpuTypeId,
    out unsigned int *vgpuInstanceCount)
@ stdcall nvmlVgpuTypeGetMaxInstancesPerVm(nvmlVgpuTypeId_t vgpuTypeId, out unsigned int *vgpuInstanceCountPerVm)
@ stdcall -since=12.0 nvmlVgpuTypeGetBAR1Info(nvmlVgpuTypeId_t vgpuTypeId, nvmlVgpuTypeBar1Info_t *bar1Info)
@ stdcall nvmlDeviceGetActiveVgpus(nvmlDevice_t device, unsigned int *vgpuCount, nvmlVgpuInstance_t *vgpuInstances)
@ stdcall nvmlVgpuInstanceGetVmID(nvmlVgpuInstance_t vgpuInstance, out text char vmId[size], unsigned int size,
    out nvmlVgpuVmIdType_t *vmIdType)
@ stdcall nvmlVgpuInstanceGetUUID(nvmlVgpuInstance_t vgpuInstance, out text char uuid[size], unsigned int size)
@ stdcall nvmlVgpuInstanceGetVmDriverVersion(nvmlVgpuInstance_t vgpuInstance, out text char version[length],
    unsigned int length)
@ stdcall nvmlVgpuInstanceGetFbUsage(nvmlVgpuInstance_t vgpuInstance, out unsigned long long *fbUsage)
@ stdcall nvmlVgpuInstanceGetLicenseStatus(nvmlVgpuInstance_t vgpuInstance, out unsigned int *licensed)
@ stdcall nvmlVgpuInstanceGetType(nvmlVgpuInstance_t vgpuInstance, nvmlVgpuTypeId_t *vgpuTypeId)
@ stdcall nvmlVgpuInstanceGetFrameRateLimit(nvmlVgpuInstance_t vgpuInstance, out unsigned int *frameRateLimit)
@ stdcall nvmlVgpuInstanceGetEccMode(nvmlVgpuInstance_t vgpuInstance, out nvmlEnableState_t *eccMode)
@ stdcall nvmlVgpuInstanceGetEncoderCapacity(nvmlVgpuInstance_t vgpuInstance, out unsigned int *encoderCapacity)
@ stdcall nvmlVgpuInstanceSetEncoderCapacity(nvmlVgpuInstance_t vgpuInstance, unsigned int encoderCapacity)
@ stdcall nvmlVgpuInstanceGetEncoderStats(nvmlVgpuInstance_t vgpuInstance, unsigned int *sessionCount,
    unsigned int *averageFps, unsigned int *averageLatency)
@ stdcall nvmlVgpuInstanceGetEncoderSessions(nvmlVgpuInstance_t vgpuInstance, unsigned int *sessionCount,
    nvmlEncoderSessionInfo_t *sessionInfo)
@ stdcall nvmlVgpuInstanceGetFBCStats(nvmlVgpuInstance_t vgpuInstance, nvmlFBCStats_t *fbcStats)
@ stdcall nvmlVgpuInstanceGetFBCSessions(nvmlVgpuInstance_t vgpuInstance, unsigned int *sessionCount,
    nvmlFBCSessionInfo_t *sessionInfo)
@ stdcall nvmlVgpuInstanceGetGpuInstanceId(nvmlVgpuInstance_t vgpuInstance, out unsigned int *gpuInstanceId)
@ stdcall nvmlVgpuInstanceGetGpuPciId(nvmlVgpuInstance_t vgpuInstance, char *vgpuPciId, out unsigned int *length)
@ stdcall nvmlVgpuTypeGetCapabilities(nvmlVgpuTypeId_t vgpuTypeId, nvmlVgpuCapability_t capability,
    out unsigned int *capResult)
@ stdcall nvmlVgpuInstanceGetMdevUUID(nvmlVgpuInstance_t vgpuInstance, out text char mdevUuid[size], unsigned int size)
@ stdcall -since=12.0 nvmlGpuInstanceGetCreatableVgpus(nvmlGpuInstance_t gpuInstance, nvmlVgpuTypeIdInfo_t *pVgpus)
@ stdcall -since=12.0 nvmlVgpuTypeGetMaxInstancesPerGpuInstance(nvmlVgpuTypeMaxInstance_t *pMaxInstance)
@ stdcall -since=12.0 nvmlGpuInstanceGetActiveVgpus(nvmlGpuInstance_t gpuInstance,
    nvmlActiveVgpuInstanceInfo_t *pVgpuInstanceInfo)
@ stdcall -since=12.0 nvmlGpuInstanceSetVgpuSchedulerState(nvmlGpuInstance_t gpuInstance,
    nvmlVgpuSchedulerState_t *pScheduler)
@ stdcall -since=12.0 nvmlGpuInstanceGetVgpuSchedulerState(nvmlGpuInstance_t gpuInstance,
    nvmlVgpuSchedulerStateInfo_t *pSchedulerStateInfo)
@ stdcall -since=12.0 nvmlGpuInstanceGetVgpuSchedulerLog(nvmlGpuInstance_t gpuInstance,
    nvmlVgpuSchedulerLogInfo_t *pSchedulerLogInfo)
@ stdcall -since=12.0 nvmlGpuInstanceGetVgpuTypeCreatablePlacements(nvmlGpuInstance_t gpuInstance,
    nvmlVgpuCreatablePlacementInfo_t *pCreatablePlacementInfo)
@ stdcall -since=12.0 nvmlGpuInstanceGetVgpuHeterogeneousMode(nvmlGpuInstance_t gpuInstance,
    nvmlVgpuHeterogeneousMode_t *pHeterogeneousMode)
@ stdcall -since=12.0 nvmlGpuInstanceSetVgpuHeterogeneousMode(nvmlGpuInstance_t gpuInstance,
    const nvmlVgpuHeterogeneousMode_t *pHeterogeneousMode)
@ stdcall -since=13.0 nvmlDeviceGetVgpuSchedulerState_v2(nvmlDevice_t device,
    nvmlVgpuSchedulerStateInfo_v2_t *pSchedulerStateInfo)
@ stdcall -since=13.0 nvmlGpuInstanceGetVgpuSchedulerState_v2(nvmlGpuInstance_t gpuInstance,
    nvmlVgpuSchedulerStateInfo_v2_t *pSchedulerStateInfo)
@ stdcall -since=13.0 nvmlDeviceGetVgpuSchedulerLog_v2(nvmlDevice_t device,
    nvmlVgpuSchedulerLogInfo_v2_t *pSchedulerLogInfo)
@ stdcall -since=13.0 nvmlGpuInstanceGetVgpuSchedulerLog_v2(nvmlGpuInstance_t gpuInstance,
    nvmlVgpuSchedulerLogInfo_v2_t *pSchedulerLogInfo)
@ stdcall -since=13.0 nvmlDeviceSetVgpuSchedulerState_v2(nvmlDevice_t device,
    nvmlVgpuSchedulerState_v2_t *pSchedulerState)
@ stdcall -since=13.0 nvmlGpuInstanceSetVgpuSchedulerState_v2(nvmlGpuInstance_t gpuInstance,
    nvmlVgpuSchedulerState_v2_t *pSchedulerState)
@ stdcall nvmlVgpuInstanceGetMetadata(nvmlVgpuInstance_t vgpuInstance, nvmlVgpuMetadata_t *vgpuMetadata,
    out unsigned int *bufferSize)
@ stdcall nvmlDeviceGetVgpuMetadata(nvmlDevice_t device, nvmlVgpuPgpuMetadata_t *pgpuMetadata,
    out unsigned int *bufferSize)
@ stdcall nvmlGetVgpuCompatibility(nvmlVgpuMetadata_t *vgpuMetadata, nvmlVgpuPgpuMetadata_t *pgpuMetadata,
    nvmlVgpuPgpuCompatibility_t *compatibilityInfo)
@ stdcall nvmlDeviceGetPgpuMetadataString(nvmlDevice_t device, char *pgpuMetadata, out unsigned int *bufferSize)
@ stdcall -since=12.0 nvmlDeviceGetVgpuSchedulerLog(nvmlDevice_t device, nvmlVgpuSchedulerLog_t *pSchedulerLog)
@ stdcall -since=12.0 nvmlDeviceGetVgpuSchedulerState(nvmlDevice_t device, nvmlVgpuSchedulerGetState_t *pSchedulerState)
@ stdcall -since=12.0 nvmlDeviceSetVgpuSchedulerState(nvmlDevice_t device, nvmlVgpuSchedulerSetState_t *pSchedulerState)
@ stdcall -since=12.0 nvmlDeviceGetVgpuSchedulerCapabilities(nvmlDevice_t device,
    nvmlVgpuSchedulerCapabilities_t *pCapabilities)
@ stdcall nvmlGetVgpuVersion(nvmlVgpuVersion_t *supported, nvmlVgpuVersion_t *current)
@ stdcall nvmlSetVgpuVersion(nvmlVgpuVersion_t *vgpuVersion)
@ stdcall nvmlDeviceGetVgpuUtilization(nvmlDevice_t device, unsigned long long lastSeenTimeStamp,
    out nvmlValueType_t *sampleValType, unsigned int *vgpuInstanceSamplesCount,
    nvmlVgpuInstanceUtilizationSample_t *utilizationSamples)
@ stdcall -since=12.0 nvmlDeviceGetVgpuInstancesUtilizationInfo(nvmlDevice_t device,
    nvmlVgpuInstancesUtilizationInfo_t *vgpuUtilInfo)
@ stdcall nvmlDeviceGetVgpuProcessUtilization(nvmlDevice_t device, unsigned long long lastSeenTimeStamp,
    unsigned int *vgpuProcessSamplesCount, nvmlVgpuProcessUtilizationSample_t *utilizationSamples)
@ stdcall -since=12.0 nvmlDeviceGetVgpuProcessesUtilizationInfo(nvmlDevice_t device,
    nvmlVgpuProcessesUtilizationInfo_t *vgpuProcUtilInfo)
@ stdcall nvmlVgpuInstanceGetAccountingMode(nvmlVgpuInstance_t vgpuInstance, out nvmlEnableState_t *mode)
@ stdcall nvmlVgpuInstanceGetAccountingPids(nvmlVgpuInstance_t vgpuInstance, unsigned int *count, unsigned int *pids)
@ stdcall nvmlVgpuInstanceGetAccountingStats(nvmlVgpuInstance_t vgpuInstance, unsigned int pid,
    nvmlAccountingStats_t *stats)
@ stdcall -blocks nvmlVgpuInstanceClearAccountingPids(nvmlVgpuInstance_t vgpuInstance)
@ stdcall nvmlVgpuInstanceGetLicenseInfo_v2(nvmlVgpuInstance_t vgpuInstance, nvmlVgpuLicenseInfo_t *licenseInfo)
@ stdcall nvmlGetExcludedDeviceCount(out unsigned int *deviceCount)
@ stdcall nvmlGetExcludedDeviceInfoByIndex(unsigned int index, nvmlExcludedDeviceInfo_t *info)
@ stdcall -since=13.0 -blocks nvmlDeviceReadWritePRM_v1(nvmlDevice_t device, nvmlPRMTLV_v1_t *buffer)
@ stdcall -since=13.0 -blocks nvmlDeviceReadPRMCounters_v1(nvmlDevice_t device, nvmlPRMCounterList_v1_t *counterList)
@ stdcall nvmlDeviceSetMigMode(nvmlDevice_t device, unsigned int mode, out nvmlReturn_t *activationStatus)
@ stdcall nvmlDeviceGetMigMode(nvmlDevice_t device, out unsigned int *currentMode, out unsigned int *pendingMode)
@ stdcall nvmlDeviceGetGpuInstanceProfileInfo(nvmlDevice_t device, unsigned int profile,
    nvmlGpuInstanceProfileInfo_t *info)
@ stdcall nvmlDeviceGetGpuInstanceProfileInfoV(nvmlDevice_t device, unsigned int profile,
    nvmlGpuInstanceProfileInfo_v2_t *info)
@ stdcall -since=13.0 nvmlDeviceGetGpuInstanceProfileInfoByIdV(nvmlDevice_t device, unsigned int profileId,
    nvmlGpuInstanceProfileInfo_v2_t *info)
@ stdcall nvmlDeviceGetGpuInstancePossiblePlacements_v2(nvmlDevice_t device, unsigned int profileId,
    nvmlGpuInstancePlacement_t *placements, out unsigned int *count)
@ stdcall nvmlDeviceGetGpuInstanceRemainingCapacity(nvmlDevice_t device, unsigned int profileId,
    out unsigned int *count)
@ stdcall -blocks nvmlDeviceCreateGpuInstance(nvmlDevice_t device, unsigned int profileId,
    out nvmlGpuInstance_t *gpuInstance)
@ stdcall -blocks nvmlDeviceCreateGpuInstanceWithPlacement(nvmlDevice_t device, unsigned int profileId,
    const nvmlGpuInstancePlacement_t *placement, out nvmlGpuInstance_t *gpuInstance)
@ stdcall -blocks nvmlGpuInstanceDestroy(nvmlGpuInstance_t gpuInstance)
@ stdcall nvmlDeviceGetGpuInstances(nvmlDevice_t device, unsigned int profileId, out nvmlGpuInstance_t *gpuInstances,
    out unsigned int *count)
@ stdcall nvmlDeviceGetGpuInstanceById(nvmlDevice_t device, unsigned int id, out nvmlGpuInstance_t *gpuInstance)
@ stdcall nvmlGpuInstanceGetInfo(nvmlGpuInstance_t gpuInstance, nvmlGpuInstanceInfo_t *info)
@ stdcall nvmlGpuInstanceGetComputeInstanceProfileInfo(nvmlGpuInstance_t gpuInstance, unsigned int profile,
    unsigned int engProfile, nvmlComputeInstanceProfileInfo_t *info)
@ stdcall nvmlGpuInstanceGetComputeInstanceProfileInfoV(nvmlGpuInstance_t gpuInstance, unsigned int profile,
    unsigned int engProfile, nvmlComputeInstanceProfileInfo_v2_t *info)
@ stdcall nvmlGpuInstanceGetComputeInstanceRemainingCapacity(nvmlGpuInstance_t gpuInstance, unsigned int profileId,
    out unsigned int *count)
@ stdcall -since=12.0 nvmlGpuInstanceGetComputeInstancePossiblePlacements(nvmlGpuInstance_t gpuInstance,
    unsigned int profileId, nvmlComputeInstancePlacement_t *placements, out unsigned int *count)
@ stdcall -blocks nvmlGpuInstanceCreateComputeInstance(nvmlGpuInstance_t gpuInstance, unsigned int profileId,
    out nvmlComputeInstance_t *computeInstance)
@ stdcall -since=12.0 -blocks nvmlGpuInstanceCreateComputeInstanceWithPlacement(nvmlGpuInstance_t gpuInstance,
    unsigned int profileId, const nvmlComputeInstancePlacement_t *placement, out nvmlComputeInstance_t *computeInstance)
@ stdcall -blocks nvmlComputeInstanceDestroy(nvmlComputeInstance_t computeInstance)
@ stdcall nvmlGpuInstanceGetComputeInstances(nvmlGpuInstance_t gpuInstance, unsigned int profileId,
    out nvmlComputeInstance_t *computeInstances, out unsigned int *count)
@ stdcall nvmlGpuInstanceGetComputeInstanceById(nvmlGpuInstance_t gpuInstance, unsigned int id,
    out nvmlComputeInstance_t *computeInstance)
@ stdcall nvmlComputeInstanceGetInfo_v2(nvmlComputeInstance_t computeInstance, nvmlComputeInstanceInfo_t *info)
@ stdcall -blocks nvmlDeviceIsMigDeviceHandle(nvmlDevice_t device, unsigned int *isMigDevice)
@ stdcall nvmlDeviceGetGpuInstanceId(nvmlDevice_t device, out unsigned int *id)
@ stdcall nvmlDeviceGetComputeInstanceId(nvmlDevice_t device, out unsigned int *id)
@ stdcall nvmlDeviceGetMaxMigDeviceCount(nvmlDevice_t device, out unsigned int *count)
@ stdcall nvmlDeviceGetMigDeviceHandleByIndex(nvmlDevice_t device, unsigned int index, out nvmlDevice_t *migDevice)
@ stdcall nvmlDeviceGetDeviceHandleFromMigDeviceHandle(nvmlDevice_t migDevice, out nvmlDevice_t *device)
@ stdcall -blocks nvmlGpmMetricsGet(nvmlGpmMetricsGet_t *metricsGet)
@ stdcall -blocks nvmlGpmSampleFree(nvmlGpmSample_t gpmSample)
@ stdcall -blocks nvmlGpmSampleAlloc(out nvmlGpmSample_t *gpmSample)
@ stdcall -blocks nvmlGpmSampleGet(nvmlDevice_t device, nvmlGpmSample_t gpmSample)
@ stdcall -since=12.0 -blocks nvmlGpmMigSampleGet(nvmlDevice_t device, unsigned int gpuInstanceId,
    nvmlGpmSample_t gpmSample)
@ stdcall -blocks nvmlGpmQueryDeviceSupport(nvmlDevice_t device, nvmlGpmSupport_t *gpmSupport)
@ stdcall -since=12.0 -blocks nvmlGpmQueryIfStreamingEnabled(nvmlDevice_t device, unsigned int *state)
@ stdcall -since=12.0 nvmlGpmSetStreamingEnabled(nvmlDevice_t device, unsigned int state)
@ stdcall -since=12.0 nvmlDeviceGetCapabilities(nvmlDevice_t device, nvmlDeviceCapabilities_t *caps)
@ stdcall -since=12.0 nvmlDeviceWorkloadPowerProfileGetProfilesInfo(nvmlDevice_t device,
    nvmlWorkloadPowerProfileProfilesInfo_t *profilesInfo)
@ stdcall -since=12.0 nvmlDeviceWorkloadPowerProfileGetCurrentProfiles(nvmlDevice_t device,
    nvmlWorkloadPowerProfileCurrentProfiles_t *currentProfiles)
@ stdcall -since=12.0 nvmlDeviceWorkloadPowerProfileSetRequestedProfiles(nvmlDevice_t device,
    nvmlWorkloadPowerProfileRequestedProfiles_t *requestedProfiles)
@ stdcall -since=12.0 -blocks nvmlDeviceWorkloadPowerProfileClearRequestedProfiles(nvmlDevice_t device,
    nvmlWorkloadPowerProfileRequestedProfiles_t *requestedProfiles)
@ stdcall -since=13.0 -blocks nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1(nvmlDevice_t device,
    nvmlWorkloadPowerProfileUpdateProfiles_v1_t *updateProfiles)
@ stdcall -since=12.0 -blocks nvmlDevicePowerSmoothingActivatePresetProfile(nvmlDevice_t device,
    nvmlPowerSmoothingProfile_t *profile)
@ stdcall -since=12.0 -blocks nvmlDevicePowerSmoothingUpdatePresetProfileParam(nvmlDevice_t device,
    nvmlPowerSmoothingProfile_t *profile)
@ stdcall -since=12.0 nvmlDevicePowerSmoothingSetState(nvmlDevice_t device, nvmlPowerSmoothingState_t *state)
@ stdcall -since=13.0 nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts(nvmlDevice_t device,
    nvmlEccSramUniqueUncorrectedErrorCounts_t *errorCounts)
@ stdcall -since=13.0 nvmlDeviceGetRemappedRows_v2(nvmlDevice_t device, nvmlRemappedRowsInfo_v2_t *info)
@ stdcall -since=13.0 nvmlDeviceSetRusdSettings_v1(nvmlDevice_t device, nvmlRusdSettings_v1_t *settings)
@ stdcall -since=13.0 nvmlDeviceGetBankRemapperStatus_v1(nvmlDevice_t device,
    nvmlEccBankRemapperStatus_v1_t *pBankRemapperStatus)
@ stdcall -blocks -cpu=nvmlInit_v2 nvmlInit()
@ stdcall -cpu=nvmlDeviceGetCount_v2 nvmlDeviceGetCount(out unsigned int *deviceCount)
@ stdcall -cpu=nvmlDeviceGetHandleByIndex_v2 nvmlDeviceGetHandleByIndex(unsigned int index, out nvmlDevice_t *device)
@ stdcall -cpu=nvmlDeviceGetHandleByPciBusId_v2 nvmlDeviceGetHandleByPciBusId(text const char *pciBusId,
    out nvmlDevice_t *device)
@ stdcall -cpu=nvmlDeviceGetPciInfo_v2 nvmlDeviceGetPciInfo(nvmlDevice_t device, nvmlPciInfo_t *pci)
@ stdcall -cpu nvmlDeviceGetPciInfo_v2(nvmlDevice_t device, nvmlPciInfo_t *pci)
@ stdcall nvmlDeviceGetNvLinkRemotePciInfo(nvmlDevice_t device, unsigned int link, nvmlPciInfo_t *pci)
@ stdcall nvmlDeviceGetGridLicensableFeatures(nvmlDevice_t device,
    nvmlGridLicensableFeatures_t *pGridLicensableFeatures)
@ stdcall nvmlDeviceGetGridLicensableFeatures_v2(nvmlDevice_t device,
    nvmlGridLicensableFeatures_t *pGridLicensableFeatures)
@ stdcall nvmlDeviceGetGridLicensableFeatures_v3(nvmlDevice_t device,
    nvmlGridLicensableFeatures_t *pGridLicensableFeatures)
@ stdcall -blocks nvmlDeviceRemoveGpu(nvmlPciInfo_t *pciInfo)
@ stdcall nvmlEventSetWait(nvmlEventSet_t set, nvmlEventData_t *data, unsigned int timeoutms)
@ stdcall nvmlDeviceGetAttributes(nvmlDevice_t device, nvmlDeviceAttributes_t *attributes)
@ stdcall nvmlComputeInstanceGetInfo(nvmlComputeInstance_t computeInstance, nvmlComputeInstanceInfo_t *info)
@ stdcall nvmlDeviceGetComputeRunningProcesses(nvmlDevice_t device, unsigned int *infoCount,
    nvmlProcessInfo_v1_t *infos) wrap
@ stdcall nvmlDeviceGetComputeRunningProcesses_v2(nvmlDevice_t device, unsigned int *infoCount,
    nvmlProcessInfo_v2_t *infos) wrap
@ stdcall nvmlDeviceGetGraphicsRunningProcesses(nvmlDevice_t device, unsigned int *infoCount,
    nvmlProcessInfo_v1_t *infos) wrap
@ stdcall nvmlDeviceGetGraphicsRunningProcesses_v2(nvmlDevice_t device, unsigned int *infoCount,
    nvmlProcessInfo_v2_t *infos) wrap
@ stdcall nvmlDeviceGetMPSComputeRunningProcesses(nvmlDevice_t device, unsigned int *infoCount,
    nvmlProcessInfo_v1_t *infos) wrap
@ stdcall nvmlDeviceGetMPSComputeRunningProcesses_v2(nvmlDevice_t device, unsigned int *infoCount,
    nvmlProcessInfo_v2_t *infos) wrap
@ stdcall nvmlDeviceGetGpuInstancePossiblePlacements(nvmlDevice_t device, unsigned int profileId,
    nvmlGpuInstancePlacement_t *placements, out unsigned int *count)
@ stdcall nvmlVgpuInstanceGetLicenseInfo(nvmlVgpuInstance_t vgpuInstance, nvmlVgpuLicenseInfo_t *licenseInfo)
@ stdcall nvmlDeviceGetDriverModel(nvmlDevice_t device, out nvmlDriverModel_t *current,
    out nvmlDriverModel_t *pending) wrap
@ stdcall -until=11.0 nvmlDeviceGetPowerMode(nvmlDevice_t device, out unsigned int *powerModeId)
@ stdcall -until=11.0 nvmlDeviceGetSupportedPowerModes(nvmlDevice_t device, out unsigned int *supportedPowerModes)
@ stdcall -until=11.0 nvmlDeviceSetPowerMode(nvmlDevice_t device, unsigned int powerModeId)

@ stdcall -undeclared nvmlGetBlacklistDeviceCount = nvmlGetExcludedDeviceCount
@ stdcall -undeclared nvmlGetBlacklistDeviceInfoByIndex = nvmlGetExcludedDeviceInfoByIndex
@ stdcall -undeclared nvmlInternalGetExportTable() unsupported "it is undocumented"
