// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// nvcc gives a __device__ function a host symbol too, which exits. Programs link against it from
// code that they never run.
#ifndef HIPIFY_SUPPORT_HOST_STUB_H
#define HIPIFY_SUPPORT_HOST_STUB_H

#include <stdio.h>
#include <stdlib.h>

// For a function with C linkage. The symbol is weak, so a real host function takes its place.
#define HIPIFY_HOST_STUB(name)                                                    \
  __attribute__((weak)) void hipify_host_stub_##name() __asm__(#name);            \
  void hipify_host_stub_##name() {                                                \
    fputs("the host called " #name ", which is a __device__ function\n", stderr); \
    exit(1);                                                                      \
  }

#endif
