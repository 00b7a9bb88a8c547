// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* For the generated headers that declare what ROCm lacks.
   The compiler refuses a call only if it makes code for it, so an unused function may hold one. */
#ifndef HIPIFY_SUPPORT_UNPORTED_H
#define HIPIFY_SUPPORT_UNPORTED_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __HIPCC__
#define HIPIFY_EITHER_SIDE __attribute__((host, device))
#else
#define HIPIFY_EITHER_SIDE
#endif
#define HIPIFY_REFUSED(why) HIPIFY_EITHER_SIDE __attribute__((error(why)))

#ifdef __cplusplus

extern "C++" {
namespace hipify {
/* The result of a function whose prototype is not known. It can be tested, or kept as any type. */
struct AnyResult {
  HIPIFY_EITHER_SIDE operator int() const;
  template <class T> HIPIFY_EITHER_SIDE operator T *() const;
  template <class T, class = char[__is_enum(T) ? 1 : -1]> HIPIFY_EITHER_SIDE operator T() const;
};
}  // namespace hipify
}

#define HIPIFY_ANY hipify::AnyResult
#define HIPIFY_UNPORTED_FUNCTION(why) extern "C" HIPIFY_REFUSED(why)
#define HIPIFY_UNPORTED_OVERLOADS(result, name, why) \
  extern "C++" template <class... Arguments> HIPIFY_REFUSED(why) result name(Arguments &&...)
#define HIPIFY_CONSTANT(type, name, value) constexpr type name = value
/* Clang allows no cast in a constant expression to a value beyond the last enumerator. */
#ifdef __clang__
#define HIPIFY_ENUMERATOR(type, name, value) constexpr type name = __builtin_bit_cast(type, value)
#else
#define HIPIFY_ENUMERATOR(type, name, value) constexpr type name = (type)value
#endif

#else

#define HIPIFY_ANY int
#define HIPIFY_UNPORTED_FUNCTION(why) HIPIFY_REFUSED(why)
#define HIPIFY_UNPORTED_OVERLOADS(result, name, why) HIPIFY_REFUSED(why) result name()
#define HIPIFY_CONSTANT(type, name, value) enum { name = value }
#define HIPIFY_ENUMERATOR HIPIFY_CONSTANT

#endif

#define HIPIFY_WIDE_CONSTANT(type, name, value) static const type name = value

/* Marks a constant that would be handed to ROCm, which does not know it. */
HIPIFY_UNPORTED_FUNCTION("this constant cannot be ported: ROCm has no counterpart of it")
void hipifyUnportedConstant(void);
#define HIPIFY_UNPORTED(constant) (hipifyUnportedConstant(), constant)

#endif
