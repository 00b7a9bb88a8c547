version: 1
library: libcudacxx
title: libcu++ to the C++ standard library
link: []
implicit: false

headers:
  cuda/std/array: array
  cuda/std/bitset: bitset
  cuda/std/cassert: cassert
  cuda/std/cfloat: cfloat
  cuda/std/chrono: chrono
  cuda/std/climits: climits
  cuda/std/cmath: cmath
  cuda/std/complex: complex
  cuda/std/concepts: {support: cuda_concepts.h}
  cuda/std/cstddef: cstddef
  cuda/std/cstdint: cstdint
  cuda/std/cstdlib: cstdlib
  cuda/std/cstring: cstring
  cuda/std/ctime: ctime
  cuda/std/functional: functional
  cuda/std/initializer_list: initializer_list
  cuda/std/iterator: iterator
  cuda/std/limits: limits
  cuda/std/memory: memory
  cuda/std/numbers: numbers
  cuda/std/numeric: numeric
  cuda/std/optional: optional
  cuda/std/ranges: ranges
  cuda/std/ratio: ratio
  cuda/std/source_location: source_location
  cuda/std/tuple: tuple
  cuda/std/type_traits: type_traits
  cuda/std/utility: utility
  cuda/std/variant: variant
  cuda/std/version: version
  cuda/std/__algorithm_: algorithm
  cuda/std/algorithm: algorithm
  cuda/std/ccomplex: complex
  cuda/cmath: cmath
  cuda/functional: functional
  cuda/type_traits: type_traits
  cuda/version: version
  cuda/std/bit: {support: cuda_std.h}
  cuda/std/span: {support: cuda_std.h}
  cuda/atomic: {support: cuda_atomic.h}
  cuda/std/atomic: {support: cuda_atomic.h}
  cuda/barrier: {support: barrier.h}
  cuda/std/barrier: {support: barrier.h}
  cuda/pipeline: {support: pipeline.h}
  cuda/semaphore: {support: semaphores.h}
  cuda/std/semaphore: {support: semaphores.h}
  cuda/latch: {support: semaphores.h}
  cuda/std/latch: {support: semaphores.h}

namespaces:
  cuda::std: std

types:
  cuda::atomic: {to: "hipify::atomic", support: cuda_atomic.h}
  cuda::atomic_ref: {to: "hipify::atomic_ref", support: cuda_atomic.h}
  cuda::std::atomic: {to: "hipify::atomic", support: cuda_atomic.h}
  cuda::std::atomic_ref: {to: "hipify::atomic_ref", support: cuda_atomic.h}
  cuda::thread_scope: {to: "hipify::thread_scope", support: cuda_atomic.h}
  cuda::memory_order: std::memory_order
  cuda::std::array: {to: "hipify::array", support: cuda_containers.h}
  cuda::std::pair: {to: "hipify::pair", support: cuda_containers.h}
  cuda::std::tuple: {to: "hipify::tuple", support: cuda_containers.h}
  cuda::std::complex: {to: "hipify::complex", support: cuda_complex.h}
  cuda::std::identity: {to: "hipify::identity", support: cuda_std.h}
  cuda::std::span: {to: "hipify::span", support: cuda_std.h}
  cuda::minimum: {to: "hipify::minimum", support: cuda_std.h}
  cuda::maximum: {to: "hipify::maximum", support: cuda_std.h}
  cuda::aligned_size_t: {to: "hipify::aligned_size_t", support: cuda_std.h}
  cuda::std::atomic_bool: {to: "hipify::atomic<bool>", support: cuda_atomic.h}
  cuda::std::atomic_int: {to: "hipify::atomic<int>", support: cuda_atomic.h}
  cuda::std::atomic_uint: {to: "hipify::atomic<unsigned>", support: cuda_atomic.h}
  cuda::std::atomic_flag: {to: "hipify::atomic_flag", support: semaphores.h}
  cuda::counting_semaphore: {to: "hipify::counting_semaphore", support: semaphores.h}
  cuda::std::counting_semaphore: {to: "hipify::system_counting_semaphore", support: semaphores.h}
  cuda::binary_semaphore: {to: "hipify::binary_semaphore", support: semaphores.h}
  cuda::std::binary_semaphore: {to: "hipify::system_binary_semaphore", support: semaphores.h}
  cuda::latch: {to: "hipify::latch", support: semaphores.h}
  cuda::std::latch: {to: "hipify::system_latch", support: semaphores.h}
  cuda::barrier: {to: "hipify::barrier", support: barrier.h}
  cuda::std::barrier: {to: "hipify::system_barrier", support: barrier.h}
  cuda::async_contract_fulfillment: {to: "hipify::async_contract_fulfillment", support: barrier.h}
  cuda::pipeline: {to: "hipify::pipeline", support: pipeline.h}
  cuda::pipeline_shared_state: {to: "hipify::pipeline_shared_state", support: pipeline.h}
  cuda::pipeline_role: {to: "hipify::pipeline_role", support: pipeline.h}
  cuda::std::type_identity: {to: "hipify::type_identity", support: cuda_traits.h}
  cuda::std::type_identity_t: {to: "hipify::type_identity_t", support: cuda_traits.h}
  cuda::std::remove_cvref_t: {to: "hipify::remove_cvref_t", support: cuda_traits.h}
  cuda::std::remove_cvref: {to: "hipify::remove_cvref", support: cuda_traits.h}
  cuda::std::unwrap_reference: {to: "hipify::unwrap_reference", support: cuda_traits.h}
  cuda::std::unwrap_reference_t: {to: "hipify::unwrap_reference_t", support: cuda_traits.h}
  cuda::std::unwrap_ref_decay: {to: "hipify::unwrap_ref_decay", support: cuda_traits.h}
  cuda::std::unwrap_ref_decay_t: {to: "hipify::unwrap_ref_decay_t", support: cuda_traits.h}
  cuda::std::is_bounded_array: {to: "hipify::is_bounded_array", support: cuda_traits.h}
  cuda::std::is_unbounded_array: {to: "hipify::is_unbounded_array", support: cuda_traits.h}
  cuda::std::is_scoped_enum: {to: "hipify::is_scoped_enum", support: cuda_traits.h}
  cuda::std::is_nothrow_convertible: {to: "hipify::is_nothrow_convertible", support: cuda_traits.h}
  cuda::std::common_reference: {to: "hipify::common_reference", support: cuda_traits.h}
  cuda::std::common_reference_t: {to: "hipify::common_reference_t", support: cuda_traits.h}
  cuda::std::contiguous_iterator_tag: {to: "hipify::contiguous_iterator_tag", support: cuda_iterators.h}
  cuda::std::default_sentinel_t: {to: "hipify::default_sentinel_t", support: cuda_iterators.h}
  cuda::std::iter_reference_t: {to: "hipify::iter_reference_t", support: cuda_iterators.h}
  cuda::std::iter_value_t: {to: "hipify::iter_value_t", support: cuda_iterators.h}
  cuda::std::iter_difference_t: {to: "hipify::iter_difference_t", support: cuda_iterators.h}
  cuda::std::iter_rvalue_reference_t: {to: "hipify::iter_rvalue_reference_t", support: cuda_iterators.h}
  cuda::std::iter_common_reference_t: {to: "hipify::iter_common_reference_t", support: cuda_iterators.h}

constants:
  cuda::thread_scope_system: {to: "hipify::thread_scope_system", support: cuda_atomic.h}
  cuda::thread_scope_device: {to: "hipify::thread_scope_device", support: cuda_atomic.h}
  cuda::thread_scope_block: {to: "hipify::thread_scope_block", support: cuda_atomic.h}
  cuda::thread_scope_thread: {to: "hipify::thread_scope_thread", support: cuda_atomic.h}
  cuda::memory_order_relaxed: std::memory_order_relaxed
  cuda::memory_order_consume: std::memory_order_consume
  cuda::memory_order_acquire: std::memory_order_acquire
  cuda::memory_order_release: std::memory_order_release
  cuda::memory_order_acq_rel: std::memory_order_acq_rel
  cuda::memory_order_seq_cst: std::memory_order_seq_cst
  cuda::std::dynamic_extent: {to: "hipify::dynamic_extent", support: cuda_std.h}
  cuda::std::is_bounded_array_v: {to: "hipify::is_bounded_array_v", support: cuda_traits.h}
  cuda::std::is_unbounded_array_v: {to: "hipify::is_unbounded_array_v", support: cuda_traits.h}
  cuda::std::is_scoped_enum_v: {to: "hipify::is_scoped_enum_v", support: cuda_traits.h}
  cuda::std::is_nothrow_convertible_v: {to: "hipify::is_nothrow_convertible_v", support: cuda_traits.h}
  cuda::std::same_as: {to: "hipify::same_as", support: cuda_concepts.h}
  cuda::std::derived_from: {to: "hipify::derived_from", support: cuda_concepts.h}
  cuda::std::convertible_to: {to: "hipify::convertible_to", support: cuda_concepts.h}
  cuda::std::common_reference_with: {to: "hipify::common_reference_with", support: cuda_concepts.h}
  cuda::std::common_with: {to: "hipify::common_with", support: cuda_concepts.h}
  cuda::std::integral: {to: "hipify::integral", support: cuda_concepts.h}
  cuda::std::signed_integral: {to: "hipify::signed_integral", support: cuda_concepts.h}
  cuda::std::unsigned_integral: {to: "hipify::unsigned_integral", support: cuda_concepts.h}
  cuda::std::floating_point: {to: "hipify::floating_point", support: cuda_concepts.h}
  cuda::std::assignable_from: {to: "hipify::assignable_from", support: cuda_concepts.h}
  cuda::std::swappable: {to: "hipify::swappable", support: cuda_concepts.h}
  cuda::std::swappable_with: {to: "hipify::swappable_with", support: cuda_concepts.h}
  cuda::std::destructible: {to: "hipify::destructible", support: cuda_concepts.h}
  cuda::std::constructible_from: {to: "hipify::constructible_from", support: cuda_concepts.h}
  cuda::std::default_initializable: {to: "hipify::default_initializable", support: cuda_concepts.h}
  cuda::std::move_constructible: {to: "hipify::move_constructible", support: cuda_concepts.h}
  cuda::std::copy_constructible: {to: "hipify::copy_constructible", support: cuda_concepts.h}
  cuda::std::equality_comparable: {to: "hipify::equality_comparable", support: cuda_concepts.h}
  cuda::std::equality_comparable_with: {to: "hipify::equality_comparable_with", support: cuda_concepts.h}
  cuda::std::totally_ordered: {to: "hipify::totally_ordered", support: cuda_concepts.h}
  cuda::std::totally_ordered_with: {to: "hipify::totally_ordered_with", support: cuda_concepts.h}
  cuda::std::movable: {to: "hipify::movable", support: cuda_concepts.h}
  cuda::std::copyable: {to: "hipify::copyable", support: cuda_concepts.h}
  cuda::std::semiregular: {to: "hipify::semiregular", support: cuda_concepts.h}
  cuda::std::regular: {to: "hipify::regular", support: cuda_concepts.h}
  cuda::std::invocable: {to: "hipify::invocable", support: cuda_concepts.h}
  cuda::std::regular_invocable: {to: "hipify::regular_invocable", support: cuda_concepts.h}
  cuda::std::predicate: {to: "hipify::predicate", support: cuda_concepts.h}
  cuda::std::relation: {to: "hipify::relation", support: cuda_concepts.h}
  cuda::std::equivalence_relation: {to: "hipify::equivalence_relation", support: cuda_concepts.h}
  cuda::std::strict_weak_order: {to: "hipify::strict_weak_order", support: cuda_concepts.h}
  cuda::std::default_sentinel: {to: "hipify::default_sentinel", support: cuda_iterators.h}
  cuda::std::indirectly_readable: {to: "hipify::indirectly_readable", support: cuda_iterators.h}
  cuda::std::indirectly_writable: {to: "hipify::indirectly_writable", support: cuda_iterators.h}
  cuda::std::weakly_incrementable: {to: "hipify::weakly_incrementable", support: cuda_iterators.h}
  cuda::std::incrementable: {to: "hipify::incrementable", support: cuda_iterators.h}
  cuda::std::input_or_output_iterator: {to: "hipify::input_or_output_iterator", support: cuda_iterators.h}
  cuda::std::sentinel_for: {to: "hipify::sentinel_for", support: cuda_iterators.h}
  cuda::std::sized_sentinel_for: {to: "hipify::sized_sentinel_for", support: cuda_iterators.h}
  cuda::std::input_iterator: {to: "hipify::input_iterator", support: cuda_iterators.h}
  cuda::std::output_iterator: {to: "hipify::output_iterator", support: cuda_iterators.h}
  cuda::std::forward_iterator: {to: "hipify::forward_iterator", support: cuda_iterators.h}
  cuda::std::bidirectional_iterator: {to: "hipify::bidirectional_iterator", support: cuda_iterators.h}
  cuda::std::random_access_iterator: {to: "hipify::random_access_iterator", support: cuda_iterators.h}
  cuda::std::contiguous_iterator: {to: "hipify::contiguous_iterator", support: cuda_iterators.h}

functions:
  cuda::atomic_thread_fence: {to: "hipify::atomic_thread_fence", support: cuda_atomic.h}
  cuda::std::atomic_thread_fence: {to: "hipify::atomic_thread_fence", support: cuda_atomic.h}
  cuda::ceil_div: {to: "hipify::ceil_div", support: cuda_std.h}
  cuda::round_up: {to: "hipify::round_up", support: cuda_std.h}
  cuda::round_down: {to: "hipify::round_down", support: cuda_std.h}
  cuda::proclaim_return_type: {to: "hipify::proclaim_return_type", support: cuda_std.h}
  cuda::std::get: {to: "hipify::get", support: cuda_containers.h}
  cuda::std::make_pair: {to: "hipify::make_pair", support: cuda_containers.h}
  cuda::std::make_tuple: {to: "hipify::make_tuple", support: cuda_containers.h}
  cuda::std::tie: {to: "hipify::tie", support: cuda_containers.h}
  cuda::std::tuple_cat: {to: "hipify::tuple_cat", support: cuda_containers.h}
  cuda::std::polar: {to: "hipify::polar", support: cuda_complex.h}
  cuda::std::accumulate: {to: "hipify::accumulate", support: cuda_std.h}
  cuda::std::swap: {to: "hipify::swap", support: cuda_std.h}
  cuda::std::exchange: {to: "hipify::exchange", support: cuda_std.h}
  cuda::std::bit_cast: {to: "hipify::bit_cast", support: cuda_std.h}
  cuda::std::popcount: {to: "hipify::popcount", support: cuda_std.h}
  cuda::std::bit_width: {to: "hipify::bit_width", support: cuda_std.h}
  cuda::std::bit_floor: {to: "hipify::bit_floor", support: cuda_std.h}
  cuda::std::bit_ceil: {to: "hipify::bit_ceil", support: cuda_std.h}
  cuda::std::has_single_bit: {to: "hipify::has_single_bit", support: cuda_std.h}
  cuda::std::countl_zero: {to: "hipify::countl_zero", support: cuda_std.h}
  cuda::std::countl_one: {to: "hipify::countl_one", support: cuda_std.h}
  cuda::std::countr_zero: {to: "hipify::countr_zero", support: cuda_std.h}
  cuda::std::countr_one: {to: "hipify::countr_one", support: cuda_std.h}
  cuda::std::rotl: {to: "hipify::rotl", support: cuda_std.h}
  cuda::std::rotr: {to: "hipify::rotr", support: cuda_std.h}
  cuda::std::min: {to: "std::min", include: algorithm}
  cuda::std::max: {to: "std::max", include: algorithm}
  cuda::std::clamp: {to: "std::clamp", include: algorithm}
  cuda::memcpy_async: {to: "hipify::memcpy_async", support: barrier.h}
  cuda::device::barrier_native_handle: {to: "hipify::barrier_native_handle", support: barrier.h}
  cuda::make_pipeline: {to: "hipify::make_pipeline", support: pipeline.h}
  cuda::pipeline_consumer_wait_prior: {to: "hipify::pipeline_consumer_wait_prior", support: pipeline.h}
  cuda::pipeline_producer_commit: {to: "hipify::pipeline_producer_commit", support: pipeline.h}
  cuda::std::is_constant_evaluated: {to: "hipify::is_constant_evaluated", support: cuda_traits.h}
  cuda::std::to_underlying: {to: "hipify::to_underlying", support: cuda_traits.h}
  cuda::std::cmp_less: {to: "hipify::cmp_less", support: cuda_traits.h}
  cuda::std::cmp_greater: {to: "hipify::cmp_greater", support: cuda_traits.h}
  cuda::std::cmp_less_equal: {to: "hipify::cmp_less_equal", support: cuda_traits.h}
  cuda::std::cmp_greater_equal: {to: "hipify::cmp_greater_equal", support: cuda_traits.h}
  cuda::std::cmp_not_equal: {to: "hipify::cmp_not_equal", support: cuda_traits.h}
  cuda::std::cmp_equal: {to: "hipify::cmp_equal", support: cuda_traits.h}
  cuda::std::in_range: {to: "hipify::in_range", support: cuda_traits.h}
  cuda::std::ssize: {to: "hipify::ssize", support: cuda_iterators.h}
  cuda::std::to_address: {to: "hipify::to_address", support: cuda_iterators.h}

unsupported:
  - reason: these wrap instructions of NVIDIA GPUs, such as the tensor memory accelerator's
    instead: Use plain loads and stores, and the warp functions
    headers: [cuda/ptx, cuda/warp, cuda/work_stealing]
    names: ["cuda::ptx", "cuda::device"]
  - reason: ROCm has no control over what stays in the L2 cache
    instead: Use a plain pointer
    headers: [cuda/annotated_ptr, cuda/discard_memory]
    names: [
      "cuda::annotated_ptr", "cuda::access_property", "cuda::apply_access_property",
      "cuda::associate_access_property", "cuda::discard_memory"
    ]
  - reason: the standard library's counterpart is too new, or cannot run in a kernel
    instead: Use AMD's libhipcxx, and convert with --skip-library libcudacxx
    headers: [cuda/, cuda/std/]
    names: [
      "cuda::std::mdspan", "cuda::std::extents", "cuda::std::dextents", "cuda::std::expected",
      "cuda::std::inplace_vector", "cuda::stream_ref", "cuda::mr"
    ]
  - reason: this selects code by NVIDIA architecture
    instead: Test __CUDA_ARCH__ with #if, which is converted
    headers: [nv/target]
    names: [NV_IF_TARGET, NV_IF_ELSE_TARGET, NV_DISPATCH_TARGET]
