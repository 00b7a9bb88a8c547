// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Compiles with hipRTC, given NVRTC's options. An option that is not listed here is passed on,
// so that the compiler either knows it or names it in the log.
#ifndef HIPIFY_SUPPORT_RTC_OPTIONS_H
#define HIPIFY_SUPPORT_RTC_OPTIONS_H

#include <hip/hiprtc.h>
#include <stdlib.h>
#include <string.h>

typedef struct hipifyRtcOption {
  const char *longName, *shortName;
  const char *clang;  // Null drops the option.
  int takesValue;     // The value follows `=` or is the next option, and is appended to `clang`.
} hipifyRtcOption;

// The text after `name`, if the option is `name` or `name=...`.
static inline const char *hipifyRtcAfter(const char *option, const char *name) {
  size_t length = strlen(name);
  if (strncmp(option, name, length) != 0) return NULL;
  return option[length] == '\0' || option[length] == '=' ? option + length : NULL;
}

static inline const hipifyRtcOption *hipifyRtcFindOption(const char *option, const char **rest) {
  static const hipifyRtcOption known[] = {
      {"--include-path", "-I", "-I", 1},
      {"--define-macro", "-D", "-D", 1},
      {"--undefine-macro", "-U", "-U", 1},
      {"--pre-include", "-include", "--include=", 1},
      {"--std", "-std", "-std=", 1},
      {"--use_fast_math", "-use_fast_math", "-fgpu-approx-transcendentals", 0},
      {"--fmad=false", "-fmad=false", "-ffp-contract=off", 0},
      {"--ftz=true", "-ftz=true", "-fgpu-flush-denormals-to-zero", 0},
      {"--relocatable-device-code=true", "-rdc=true", "-fgpu-rdc", 0},
      {"--device-c", "-dc", "-fgpu-rdc", 0},
      {"--dlink-time-opt", "-dlto", "-fgpu-rdc", 0},
      {"--device-debug", "-G", "-g", 0},
      {"--generate-line-info", "-lineinfo", "-gline-tables-only", 0},
      {"--disable-warnings", "-w", "-w", 0},
      // hipRTC compiles for the current device.
      {"--gpu-architecture", "-arch", NULL, 1},
      // The values left for these are clang's defaults, or only allow less precision.
      {"--fmad", "-fmad", NULL, 1},
      {"--ftz", "-ftz", NULL, 1},
      {"--prec-div", "-prec-div", NULL, 1},
      {"--prec-sqrt", "-prec-sqrt", NULL, 1},
      {"--relocatable-device-code", "-rdc", NULL, 1},
      // These steer NVIDIA's optimiser and front end.
      {"--maxrregcount", "-maxrregcount", NULL, 1},
      {"--ptxas-options", "-Xptxas", NULL, 1},
      {"--dopt", "-dopt", NULL, 1},
      {"--split-compile", "-split-compile", NULL, 1},
      {"--diag-suppress", "-diag-suppress", NULL, 1},
      {"--builtin-move-forward", "-builtin-move-forward", NULL, 1},
      {"--builtin-initializer-list", "-builtin-initializer-list", NULL, 1},
      {"--extra-device-vectorization", "-extra-device-vectorization", NULL, 0},
      {"--restrict", "-restrict", NULL, 0},
      {"--device-w", "-dw", NULL, 0},
      {"--device-int128", "-device-int128", NULL, 0},
      {"--device-as-default-execution-space", "-default-device", NULL, 0},
      {"--minimal", "-minimal", NULL, 0},
      {"--pch", "-pch", NULL, 0},
  };
  for (size_t i = 0; i < sizeof known / sizeof *known; ++i) {
    *rest = hipifyRtcAfter(option, known[i].longName);
    if (!*rest) *rest = hipifyRtcAfter(option, known[i].shortName);
    if (*rest) return &known[i];
  }
  return NULL;
}

static inline hiprtcResult hipifyRtcCompileProgram(hiprtcProgram program, int count,
                                                   const char *const *options) {
  if (count < 0 || (count > 0 && !options)) return HIPRTC_ERROR_INVALID_INPUT;
  char **translated = (char **)calloc((size_t)count + 2, sizeof *translated);
  if (!translated) return HIPRTC_ERROR_OUT_OF_MEMORY;

  hiprtcResult result = HIPRTC_SUCCESS;
  int kept = 0, asserts = 1;
  for (int i = 0; i < count; ++i) {
    const char *rest, *name = options[i], *value = "";
    const hipifyRtcOption *option = hipifyRtcFindOption(name, &rest);
    if (option) {
      name = option->clang;
      if (option->takesValue) value = *rest ? rest + 1 : i + 1 < count ? options[++i] : "";
    }
    if (!name) continue;
    char *joined = (char *)malloc(strlen(name) + strlen(value) + 1);
    if (!joined) {
      result = HIPRTC_ERROR_OUT_OF_MEMORY;
      break;
    }
    translated[kept++] = strcat(strcpy(joined, name), value);
    if (hipifyRtcAfter(joined, "-DNDEBUG")) asserts = 0;
  }

  // NVRTC has assert built in.
  translated[kept] = (char *)(asserts ? "-Dassert(x)=((x) ? (void)0 : "
                                        "__assert_fail(#x, __FILE__, __LINE__, __func__))"
                                      : "-Dassert(x)=((void)0)");
  // NVRTC lets pointers to any two types alias.
  translated[kept + 1] = (char *)"-fno-strict-aliasing";
  if (result == HIPRTC_SUCCESS)
    result = hiprtcCompileProgram(program, kept + 2, (const char **)translated);
  for (int i = 0; i < kept; ++i) free(translated[i]);
  free(translated);
  return result;
}

#endif
