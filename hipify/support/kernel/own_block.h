// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Works around a fault of clang 22, which can lose a value that one arm of a branch computes.
// LLVM's StructurizeCFG hoists a free instruction out of an arm that is a single basic block, and
// gets that wrong where several paths meet.
#ifndef HIPIFY_SUPPORT_OWN_BLOCK_H
#define HIPIFY_SUPPORT_OWN_BLOCK_H

namespace hipify {

#if defined(__HIP_DEVICE_COMPILE__) && __clang_major__ == 22

namespace detail {

// A branch that is never taken, which the compiler cannot know. It costs three scalar instructions.
__attribute__((device, always_inline)) inline void split_block() {
  int never = 0;
  asm("" : "+s"(never));
  if (never) asm volatile("s_nop 0");
}

}  // namespace detail

// As a call, which is what a very large kernel would leave it, it would split nothing.
template <class T> __attribute__((always_inline)) constexpr T in_own_block(T value) {
  if (!__builtin_is_constant_evaluated()) detail::split_block();
  return value;
}

#else

template <class T> constexpr T in_own_block(T value) { return value; }

#endif

}  // namespace hipify

#endif
