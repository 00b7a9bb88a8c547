// cuda::std as one namespace, for a macro that stands for it. What is not named here is std's.
#ifndef HIPIFY_SUPPORT_CUDA_STD_NAMESPACE_H
#define HIPIFY_SUPPORT_CUDA_STD_NAMESPACE_H

#include <atomic>

#ifdef __HIPCC__
#include "cuda_atomic.h"
#include "cuda_containers.h"
#include "cuda_std.h"
#endif

namespace hipify {
namespace cuda_std {

using namespace ::std;

#ifdef __HIPCC__
using hipify::atomic, hipify::atomic_ref, hipify::array, hipify::pair, hipify::tuple,
    hipify::identity, hipify::span, hipify::remove_cvref_t, hipify::dynamic_extent,
    hipify::atomic_thread_fence, hipify::get, hipify::make_pair, hipify::make_tuple, hipify::tie,
    hipify::tuple_cat, hipify::accumulate, hipify::swap, hipify::exchange, hipify::bit_cast,
    hipify::popcount, hipify::bit_width, hipify::bit_floor, hipify::bit_ceil,
    hipify::has_single_bit, hipify::countl_zero, hipify::countl_one, hipify::countr_zero,
    hipify::countr_one, hipify::rotl, hipify::rotr;
#endif

}  // namespace cuda_std
}  // namespace hipify

#endif
