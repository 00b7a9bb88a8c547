// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Kernels for library calls that ROCm lacks. C files and host compilers make those calls too, so
// hipRTC compiles the kernels at their first use, for the GPU in hand.
//
// A kernel is a function of an argument structure and an index. After it, `FOR_EACH(name,
// Arguments)` gives each index a thread, and `BLOCK_FOR_EACH(name, Arguments)` gives each index a
// whole block.
#ifndef HIPIFY_SUPPORT_OWN_KERNELS_H
#define HIPIFY_SUPPORT_OWN_KERNELS_H

#if !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_NVIDIA__)
#define __HIP_PLATFORM_AMD__
#endif

#include <hip/hip_runtime_api.h>
#include <hip/hip_version.h>
#include <hip/hiprtc.h>
#include <pthread.h>
#include <stdlib.h>

#include "loaded_library.h"
#include "own_values.h"

enum { HIPIFY_MOST_DEVICES = 64, HIPIFY_MOST_LANES = 256, HIPIFY_MOST_TEXTS = 4 };

typedef struct {
  const char *texts[HIPIFY_MOST_TEXTS];
  pthread_mutex_t lock;
  hipModule_t modules[HIPIFY_MOST_DEVICES][2];  // by device, for float and for double
} hipifyKernels;

// Defines a function `name` that gives the kernels of some texts, which are compiled as one. All
// files of a program or a shared library share what is compiled.
#define HIPIFY_DEFINE_KERNELS(name, ...)                                       \
  __attribute__((weak, visibility("hidden"))) hipifyKernels name##Compiled = { \
      {__VA_ARGS__}, PTHREAD_MUTEX_INITIALIZER, {{NULL}}};                     \
  static inline hipifyKernels *name(void) { return &name##Compiled; }

static const char hipifyKernelMacrosText[] =
    "#define HIPIFY_HOST_AND_KERNELS __device__\n"
    "#define ENTRY(name, Arguments, first, step) "
    "  extern \"C\" __global__ __launch_bounds__(256) "
    "  void hipify_support_##name(Arguments arguments, hipifyIndex count) { "
    "    for (hipifyIndex i = first; i < count; i += step) name(arguments, i); "
    "  }\n"
    "#define FOR_EACH(name, Arguments) "
    "  ENTRY(name, Arguments, blockIdx.x * blockDim.x + threadIdx.x, gridDim.x * blockDim.x)\n"
    "#define BLOCK_FOR_EACH(name, Arguments) ENTRY(name, Arguments, blockIdx.x, gridDim.x)\n";

// clang-format off
HIPIFY_KERNEL_TEXT(hipifyKernelHelpersText,
  template <class Combine> __device__ real acrossBlock(real value, Combine combine) {
    __shared__ real values[256];
    __syncthreads();
    values[threadIdx.x] = value;
    __syncthreads();
    for (unsigned half = blockDim.x / 2; half; half /= 2) {
      if (threadIdx.x < half)
        values[threadIdx.x] = combine(values[threadIdx.x], values[threadIdx.x + half]);
      __syncthreads();
    }
    return values[0];
  }

  __device__ real sumAcrossBlock(real value) {
    return acrossBlock(value, [](real a, real b) { return a + b; });
  }

  __device__ real maxAcrossBlock(real value) {
    return acrossBlock(value, [](real a, real b) { return fmax(a, b); });
  }

  __device__ real infinity() { return __builtin_inff(); }

  __device__ real sigmoid(real x) { return 1 / (1 + exp(-x)); }

  // What dropout multiplies an element by. The random number is SplitMix64's.
  __device__ real dropoutFactor(float probability, unsigned long long seed, hipifyIndex element) {
    unsigned long long bits = seed + (element + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return unsigned(bits >> 40) < probability * (1 << 24) ? 0 : 1 / (1 - real(probability));
  }
);
// clang-format on

static inline char *hipifyKernelSource(const hipifyKernels *kernels, int real) {
  const char *parts[] = {real == HIPIFY_DOUBLE ? "using real = double;\n" : "using real = float;\n",
                         "using hipifyReal = real;\n",
                         hipifyKernelMacrosText,
                         hipifyValueTypesText,
                         hipifyValueAccessText,
                         hipifyKernelHelpersText,
                         kernels->texts[0],
                         kernels->texts[1],
                         kernels->texts[2],
                         kernels->texts[3]};
  size_t count = 0, size = 1;
  while (count < sizeof parts / sizeof *parts && parts[count]) size += strlen(parts[count++]);
  char *source = (char *)calloc(size, 1);
  for (size_t i = 0; source && i < count; ++i) strcat(source, parts[i]);
  return source;
}

static inline hipError_t hipifyLoadProgram(void *rtc, hiprtcProgram program, hipModule_t *module) {
  const char *options[] = {"-std=c++17", "-O2"};
  const hiprtcResult failure = HIPIFY_LOADED(rtc, hiprtcCompileProgram)(program, 2, options);
  hipError_t error = hipErrorInvalidSource;
  size_t size = 0;
  if (failure) HIPIFY_LOADED(rtc, hiprtcGetProgramLogSize)(program, &size);
  else HIPIFY_LOADED(rtc, hiprtcGetCodeSize)(program, &size);
  char *output = (char *)calloc(size + 1, 1);
  if (!output) return hipErrorOutOfMemory;
  if (failure) {
    HIPIFY_LOADED(rtc, hiprtcGetProgramLog)(program, output);
    fprintf(stderr, "hipify_support: hipRTC failed\n%s", output);
  } else if (!HIPIFY_LOADED(rtc, hiprtcGetCode)(program, output)) {
    error = hipModuleLoadData(module, output);
  }
  // ROCm may read a module's code again for as long as the module lives.
  if (error != hipSuccess) free(output);
  return error;
}

static inline hipError_t hipifyCompileKernels(const hipifyKernels *kernels, int real,
                                              hipModule_t *module) {
  void *rtc = hipifyOpenLibrary("hiprtc", HIP_VERSION_MAJOR);
  if (!rtc) return hipErrorSharedObjectInitFailed;
  char *source = hipifyKernelSource(kernels, real);
  hipError_t error = hipErrorOutOfMemory;
  hiprtcProgram program;
  if (source &&
      !HIPIFY_LOADED(rtc, hiprtcCreateProgram)(&program, source, "support.hip", 0, NULL, NULL)) {
    error = hipifyLoadProgram(rtc, program, module);
    HIPIFY_LOADED(rtc, hiprtcDestroyProgram)(&program);
  }
  free(source);
  return error;
}

// While any stream captures, ROCm refuses calls that may wait for the device, as set-up on first
// use does. This permits them in the calling thread, until the mode that it gives is restored.
static inline hipStreamCaptureMode hipifyRelaxCapture(void) {
  hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
  (void)hipThreadExchangeStreamCaptureMode(&mode);
  return mode;
}

static inline void hipifyRestoreCapture(hipStreamCaptureMode mode) {
  (void)hipThreadExchangeStreamCaptureMode(&mode);
}

// Which kernels run, on which stream, and what they compute in.
typedef struct {
  hipifyKernels *kernels;
  hipStream_t stream;
  int real;
} hipifyLauncher;

static inline hipError_t hipifyLaunchBlocks(hipifyLauncher launcher, const char *name,
                                            const void *arguments, hipifyIndex count,
                                            hipifyIndex blocks, unsigned lanes) {
  const hipifyIndex mostBlocks = 1 << 20;
  void *parameters[] = {(void *)arguments, &count};
  char entry[64];
  hipFunction_t function;
  int device;
  hipError_t error = hipGetDevice(&device);
  if (error != hipSuccess || count == 0) return error;
  if (device >= HIPIFY_MOST_DEVICES) return hipErrorInvalidDevice;

  hipModule_t *module = &launcher.kernels->modules[device][launcher.real == HIPIFY_DOUBLE];
  pthread_mutex_lock(&launcher.kernels->lock);
  if (!*module) {
    const hipStreamCaptureMode mode = hipifyRelaxCapture();
    error = hipifyCompileKernels(launcher.kernels, launcher.real, module);
    hipifyRestoreCapture(mode);
  }
  pthread_mutex_unlock(&launcher.kernels->lock);
  snprintf(entry, sizeof entry, "hipify_support_%s", name);
  if (error == hipSuccess) error = hipModuleGetFunction(&function, *module, entry);
  if (error != hipSuccess) return error;
  return hipModuleLaunchKernel(function, (unsigned)(blocks < mostBlocks ? blocks : mostBlocks), 1,
                               1, lanes, 1, 1, 0, launcher.stream, parameters, NULL);
}

static inline hipError_t hipifyForEach(hipifyLauncher launcher, const char *name,
                                       const void *arguments, hipifyIndex count) {
  return hipifyLaunchBlocks(launcher, name, arguments, count,
                            (count + HIPIFY_MOST_LANES - 1) / HIPIFY_MOST_LANES, HIPIFY_MOST_LANES);
}

// `work` is about how many items the threads of one block share.
static inline hipError_t hipifyBlockForEach(hipifyLauncher launcher, const char *name,
                                            const void *arguments, hipifyIndex count,
                                            hipifyIndex work) {
  return hipifyLaunchBlocks(launcher, name, arguments, count, count,
                            work > 512 ? HIPIFY_MOST_LANES : 64);
}

#endif
