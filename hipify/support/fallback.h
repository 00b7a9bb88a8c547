// Declares a CUDA function that ROCm lacks, under its CUDA name.
#ifndef HIPIFY_SUPPORT_FALLBACK_H
#define HIPIFY_SUPPORT_FALLBACK_H

#include <hip/hip_runtime.h>

// A template loses to a plain function with the same parameters. So a definition in the
// program, or in a later ROCm, takes over without a clash.
#define HIPIFY_FALLBACK template <class = void> inline

#endif
