// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// A call of a host function from a function for both sides. A kernel that reaches the call traps.
#ifndef HIPIFY_SUPPORT_HOST_CALL_H
#define HIPIFY_SUPPORT_HOST_CALL_H

#ifdef __HIP_DEVICE_COMPILE__

namespace hipify {
template <class Result> __attribute__((host, device)) Result trap_in_place_of() {
  __builtin_trap();
}
}  // namespace hipify

#define HIPIFY_ON_HOST(...) ::hipify::trap_in_place_of<decltype(__VA_ARGS__)>()
#else
#define HIPIFY_ON_HOST(...) (__VA_ARGS__)
#endif

#endif
