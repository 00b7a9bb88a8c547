version: 1
library: nvrtc
title: NVRTC to hipRTC
link: [hiprtc]
implicit: false

headers:
  nvrtc.h: hip/hiprtc.h

guards:
  # hiprtc.h has no guard, so test a macro that it defines.
  __NVRTC_H__: HIPRTC_JIT_MAX_REGISTERS

types:
  _nvrtcProgram: _hiprtcProgram
  nvrtcProgram: hiprtcProgram
  nvrtcResult: hiprtcResult

functions:
  # Argument lists that differ.
  nvrtcCreateProgram:
    to: hiprtcCreateProgram
    calls:
      6: "hiprtcCreateProgram($1, $2, $3, $4, (const char **)$5, (const char **)$6)"

  # Calls that HIP lacks, refuses or defines differently.
  nvrtcVersion: {to: hipifyRtcVersion, support: rtc_identity.h}
  nvrtcGetNumSupportedArchs: {to: hipifyRtcGetNumSupportedArchs, support: rtc_identity.h}
  nvrtcGetSupportedArchs: {to: hipifyRtcGetSupportedArchs, support: rtc_identity.h}
  nvrtcCompileProgram: {to: hipifyRtcCompileProgram, support: rtc_options.h}
  nvrtcGetCUBIN: hiprtcGetCode
  nvrtcGetCUBINSize: hiprtcGetCodeSize
  nvrtcGetLTOIR: hiprtcGetBitcode
  nvrtcGetLTOIRSize: hiprtcGetBitcodeSize
  nvrtcGetNVVM: hiprtcGetBitcode
  nvrtcGetNVVMSize: hiprtcGetBitcodeSize

  # Same name, other meaning.
  cuLinkAddData:
    to: hipifyLinkAddData
    support: module_linker.h
    warning: "HIP's linker takes LLVM bitcode, not PTX or cubin"
    instead: "Compile with -fgpu-rdc, and pass the bitcode as hipJitInputLLVMBitcode"
  cuLinkAddData_v2:
    to: hipifyLinkAddData
    support: module_linker.h
    warning: "HIP's linker takes LLVM bitcode, not PTX or cubin"
    instead: "Compile with -fgpu-rdc, and pass the bitcode as hipJitInputLLVMBitcode"
  cuLinkAddFile:
    to: hipifyLinkAddFile
    support: module_linker.h
    warning: "HIP's linker takes LLVM bitcode, not PTX or cubin"
    instead: "Compile with -fgpu-rdc, and pass the bitcode as hipJitInputLLVMBitcode"
  cuLinkAddFile_v2:
    to: hipifyLinkAddFile
    support: module_linker.h
    warning: "HIP's linker takes LLVM bitcode, not PTX or cubin"
    instead: "Compile with -fgpu-rdc, and pass the bitcode as hipJitInputLLVMBitcode"
  cuLinkComplete: {to: hipifyLinkComplete, support: module_linker.h}
  cuLinkCreate: {to: hipifyLinkCreate, support: module_linker.h}
  cuLinkCreate_v2: {to: hipifyLinkCreate, support: module_linker.h}
  cuLinkDestroy: {to: hipifyLinkDestroy, support: module_linker.h}
  nvrtcGetPTX:
    to: hiprtcGetCode
    warning: "hipRTC returns a binary code object, not PTX text"
    instead: "It loads with hipModuleLoadData as it is. Keep it by its size, never as a C string"

  # Plain renames.
  nvrtcAddNameExpression: hiprtcAddNameExpression
  nvrtcDestroyProgram: hiprtcDestroyProgram
  nvrtcGetErrorString: hiprtcGetErrorString
  nvrtcGetLoweredName: hiprtcGetLoweredName
  nvrtcGetPTXSize: hiprtcGetCodeSize
  nvrtcGetProgramLog: hiprtcGetProgramLog
  nvrtcGetProgramLogSize: hiprtcGetProgramLogSize

constants:
  NVRTC_ERROR_BUILTIN_OPERATION_FAILURE: HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE
  NVRTC_ERROR_COMPILATION: HIPRTC_ERROR_COMPILATION
  NVRTC_ERROR_INTERNAL_ERROR: HIPRTC_ERROR_INTERNAL_ERROR
  NVRTC_ERROR_INVALID_INPUT: HIPRTC_ERROR_INVALID_INPUT
  NVRTC_ERROR_INVALID_OPTION: HIPRTC_ERROR_INVALID_OPTION
  NVRTC_ERROR_INVALID_PROGRAM: HIPRTC_ERROR_INVALID_PROGRAM
  NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID: HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID
  NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION
  NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION
  NVRTC_ERROR_OUT_OF_MEMORY: HIPRTC_ERROR_OUT_OF_MEMORY
  NVRTC_ERROR_PROGRAM_CREATION_FAILURE: HIPRTC_ERROR_PROGRAM_CREATION_FAILURE
  NVRTC_SUCCESS: HIPRTC_SUCCESS

unsupported:
  - reason: hipRTC has no precompiled headers, cancellation, timing files or OptiX output
    instead: Compile the source in full with hiprtcCompileProgram
    names: [
      NVRTC_ERROR_CANCELLED, NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED, NVRTC_ERROR_PCH_CREATE,
      NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED, NVRTC_ERROR_TIME_FILE_WRITE_FAILED, nvrtcGetOptiXIR,
      nvrtcGetOptiXIRSize, nvrtcGetPCHCreateStatus, nvrtcGetPCHHeapSize,
      nvrtcGetPCHHeapSizeRequired, nvrtcSetFlowCallback, nvrtcSetPCHHeapSize
    ]
