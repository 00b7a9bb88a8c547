// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// nvcc's traits for lambdas that host code marks __device__. To clang every lambda is alike, so
// conversion wraps the marked ones in a type that tells.
#ifndef HIPIFY_SUPPORT_EXTENDED_LAMBDAS_H
#define HIPIFY_SUPPORT_EXTENDED_LAMBDAS_H

#include <hip/hip_runtime.h>

#include <type_traits>
#include <utility>

namespace hipify {

enum class LambdaKind { plain, device, device_with_return_type, host_device };

template <class Lambda, LambdaKind Kind> struct ExtendedLambda : Lambda {
  __host__ __device__ constexpr explicit ExtendedLambda(Lambda lambda)
      : Lambda(std::move(lambda)) {}
};

#define HIPIFY_LAMBDA_WRAPPER(name, kind)                                          \
  template <class Lambda> __host__ __device__ constexpr auto name(Lambda lambda) { \
    return ExtendedLambda<Lambda, LambdaKind::kind>(std::move(lambda));            \
  }
HIPIFY_LAMBDA_WRAPPER(device_lambda, device)
HIPIFY_LAMBDA_WRAPPER(typed_device_lambda, device_with_return_type)
HIPIFY_LAMBDA_WRAPPER(host_device_lambda, host_device)
#undef HIPIFY_LAMBDA_WRAPPER

namespace detail {

template <class T> struct KindOfLambda : std::integral_constant<LambdaKind, LambdaKind::plain> {};
template <class Lambda, LambdaKind Kind>
struct KindOfLambda<ExtendedLambda<Lambda, Kind>> : std::integral_constant<LambdaKind, Kind> {};

template <class T> __host__ __device__ constexpr bool is_lambda(LambdaKind kind) {
  return KindOfLambda<std::remove_cv_t<T>>::value == kind;
}

}  // namespace detail
}  // namespace hipify

#define HIPIFY_IS_LAMBDA(kind, ...) \
  (::hipify::detail::is_lambda<__VA_ARGS__>(::hipify::LambdaKind::kind))

#define __nv_is_extended_host_device_lambda_closure_type(...) \
  HIPIFY_IS_LAMBDA(host_device, __VA_ARGS__)
#define __nv_is_extended_device_lambda_with_preserved_return_type(...) \
  HIPIFY_IS_LAMBDA(device_with_return_type, __VA_ARGS__)
#define __nv_is_extended_device_lambda_closure_type(...) \
  (HIPIFY_IS_LAMBDA(device, __VA_ARGS__) || HIPIFY_IS_LAMBDA(device_with_return_type, __VA_ARGS__))

#endif
