// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Settles which of two functions with one name is called: ours, ROCm's or the program's.
#ifndef HIPIFY_SUPPORT_FALLBACK_H
#define HIPIFY_SUPPORT_FALLBACK_H

#include <hip/hip_runtime.h>

// Declares a CUDA function that ROCm lacks. A template loses to a plain function with the same
// parameters, so a definition in the program, or in a later ROCm, takes over without a clash.
#define HIPIFY_FALLBACK template <class = void> inline

// Of two overloads that fit a call equally well, clang takes the one with more of these attributes.
// They are part of the signature, so the two may even have the same parameters. What we correct
// wins over ROCm's, and the program's own wins over both.
#ifdef __clang__
#define HIPIFY_CORRECTED __attribute__((enable_if(true, "")))
#define HIPIFY_PREFERRED HIPIFY_CORRECTED HIPIFY_CORRECTED
#else
#define HIPIFY_CORRECTED
#define HIPIFY_PREFERRED
#endif

#endif
