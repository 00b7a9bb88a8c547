# NCCL 2.32. RCCL keeps NCCL's names and version macros, so only what differs has a row.
version: 1
library: nccl
title: NCCL to RCCL
link: [rccl]
before: host_halves.h
unchanged: ["nccl[A-Z]*", "NCCL_*"]

headers:
  nccl.h: rccl/rccl.h

types:
  ncclCommMemStat_t: {include: rccl/rccl.h, since: "10.0"}
  ncclParamHandle: {include: rccl/rccl.h, since: "10.0"}
  ncclParamHandle_t: {include: rccl/rccl.h, since: "10.0"}
  ncclWaitSignalDesc_t: {include: rccl/rccl.h, since: "10.0"}
  ncclWindow_t: {include: rccl/rccl.h, since: "7.1"}
  ncclWindow_vidmem: {include: rccl/rccl.h, since: "10.0"}

functions:
  ncclAlltoAll: ncclAllToAll
  ncclCommGetUniqueId: {include: rccl/rccl.h, since: "10.0"}
  ncclCommGrow: {include: rccl/rccl.h, since: "10.0"}
  ncclCommInitRankScalable: {include: rccl/rccl.h, since: "7.0"}
  ncclCommMemStats: {include: rccl/rccl.h, since: "10.0"}
  ncclCommResume: {include: rccl/rccl.h, since: "10.0"}
  ncclCommRevoke: {include: rccl/rccl.h, since: "10.0"}
  ncclCommShrink: {include: rccl/rccl.h, since: "7.1"}
  ncclCommSuspend: {include: rccl/rccl.h, since: "10.0"}
  ncclCommWindowDeregister: {include: rccl/rccl.h, since: "7.1"}
  ncclCommWindowRegister: {include: rccl/rccl.h, since: "7.1"}
  ncclParamBind: {include: rccl/rccl.h, since: "10.0"}
  ncclParamDumpAll: {include: rccl/rccl.h, since: "10.0"}
  ncclParamGet: {include: rccl/rccl.h, since: "10.0"}
  ncclParamGetAllParameterKeys: {include: rccl/rccl.h, since: "10.0"}
  ncclParamGetI16: {include: rccl/rccl.h, since: "10.0"}
  ncclParamGetI32: {include: rccl/rccl.h, since: "10.0"}
  ncclParamGetI64: {include: rccl/rccl.h, since: "10.0"}
  ncclParamGetI8: {include: rccl/rccl.h, since: "10.0"}
  ncclParamGetParameter: {include: rccl/rccl.h, since: "10.0"}
  ncclParamGetStr: {include: rccl/rccl.h, since: "10.0"}
  ncclParamGetU16: {include: rccl/rccl.h, since: "10.0"}
  ncclParamGetU32: {include: rccl/rccl.h, since: "10.0"}
  ncclParamGetU64: {include: rccl/rccl.h, since: "10.0"}
  ncclParamGetU8: {include: rccl/rccl.h, since: "10.0"}
  ncclPutSignal: {include: rccl/rccl.h, since: "10.0"}
  ncclSignal: {include: rccl/rccl.h, since: "10.0"}
  ncclWaitSignal: {include: rccl/rccl.h, since: "10.0"}
  ncclWinGetUserPtr: {include: rccl/rccl.h, since: "10.0"}

constants:
  ncclFloat8e4m3: {include: rccl/rccl.h, since: "7.0"}
  ncclFloat8e5m2: {include: rccl/rccl.h, since: "7.0"}
  ncclResetDebugInit: {include: rccl/rccl.h, since: "7.0"}
  ncclStatGpuMemPersist: {include: rccl/rccl.h, since: "10.0"}
  ncclStatGpuMemSuspend: {include: rccl/rccl.h, since: "10.0"}
  ncclStatGpuMemSuspended: {include: rccl/rccl.h, since: "10.0"}
  ncclStatGpuMemTotal: {include: rccl/rccl.h, since: "10.0"}
  ncclTimeout: {include: rccl/rccl.h, since: "10.0"}
  NCCL_CTA_POLICY_DEFAULT: {include: rccl/rccl.h, since: "7.1"}
  NCCL_CTA_POLICY_EFFICIENCY: {include: rccl/rccl.h, since: "7.1"}
  NCCL_SHRINK_ABORT: {include: rccl/rccl.h, since: "7.1"}
  NCCL_SHRINK_DEFAULT: {include: rccl/rccl.h, since: "7.1"}
  NCCL_WIN_COLL_SYMMETRIC: {include: rccl/rccl.h, since: "7.1"}
  NCCL_WIN_DEFAULT: {include: rccl/rccl.h, since: "7.1"}

unsupported:
  - reason: RCCL cannot be called from kernels through NCCL's device interface
    instead: Call the collectives from the host
    headers: [nccl_device.h, nccl_device/]
  - reason: RCCL does not encrypt its traffic
    instead: Remove the setting, and secure the network instead
    names: [
      NCCL_ENCRYPTION_CONFIG_INITIALIZER, NCCL_ENCRYPTION_MODE_NONE, NCCL_ENCRYPTION_MODE_PSK,
      ncclEncryptionConfig_t, ncclEncryptionMode_t, ncclSetEncryption,
    ]
  - reason: RCCL has no settings for a single collective
    instead: Use the call without Config
    names: [
      NCCL_COLLCONFIG_INITIALIZER, ncclAllGatherConfig, ncclAllReduceConfig, ncclAlltoAllConfig,
      ncclBroadcastConfig, ncclCollConfig_t, ncclConfigExt, ncclConfigExt_t, ncclGatherConfig,
      ncclReduceConfig, ncclReduceScatterConfig, ncclScatterConfig,
    ]
  - reason: RCCL lacks this setting of newer NCCL releases
    instead: Put it under a test of NCCL_VERSION_CODE, which RCCL defines too
    names: [
      NCCL_CTA_POLICY_ZERO, NCCL_REVOKE_DEFAULT, NCCL_SUSPEND_MEM, NCCL_WIN_CFT_COUNTED,
      NCCL_WIN_GIN_ONLY, NCCL_WIN_REQUIRED_ALIGNMENT, NCCL_WIN_STRICT_ORDERING, ncclHostCftDefault,
      ncclHostCftDisable, ncclHostCftEnable, ncclHostCftFallback, ncclHostCftMode_t,
      ncclNvlsHostModeDefault, ncclNvlsHostModeDisable, ncclNvlsHostModeDisableSymmetricMultimem,
      ncclNvlsHostModeDisableTransport, ncclNvlsHostModeEnable, ncclNvlsHostMode_t
    ]
