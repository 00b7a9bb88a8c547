// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The iterator traits and concepts of C++20, which libcu++ also gives to C++17.
#ifndef HIPIFY_SUPPORT_CUDA_ITERATORS_H
#define HIPIFY_SUPPORT_CUDA_ITERATORS_H

#include <iterator>
#include <memory>

#include "cuda_concepts.h"

#if __cplusplus >= 202002L

namespace hipify {
using std::contiguous_iterator_tag, std::default_sentinel_t, std::iter_reference_t,
    std::iter_value_t, std::iter_difference_t, std::iter_rvalue_reference_t,
    std::iter_common_reference_t, std::default_sentinel, std::indirectly_readable,
    std::indirectly_writable, std::weakly_incrementable, std::incrementable,
    std::input_or_output_iterator, std::sentinel_for, std::sized_sentinel_for, std::input_iterator,
    std::output_iterator, std::forward_iterator, std::bidirectional_iterator,
    std::random_access_iterator, std::contiguous_iterator, std::ssize, std::to_address;
}

#else

namespace hipify {

struct contiguous_iterator_tag : std::random_access_iterator_tag {};

struct default_sentinel_t {};
constexpr default_sentinel_t default_sentinel{};

template <class I> using iter_reference_t = decltype(*std::declval<I &>());

namespace iterators_detail {

using concepts_detail::constant, concepts_detail::equates, concepts_detail::is,
    concepts_detail::is_valid;

// A member type serves where the iterator lacks some of the five that std::iterator_traits wants.
template <class I> using named_value = typename I::value_type;
template <class I> using named_difference = typename I::difference_type;
template <class I> using named_concept = typename I::iterator_concept;
template <class I> using named_category = typename I::iterator_category;
template <class I>
using traits_of =
    std::conditional_t<is_valid<named_value, std::iterator_traits<I> >, std::iterator_traits<I>, I>;

template <class Traits> named_concept<Traits> tag_in(int);
template <class Traits> named_category<Traits> tag_in(long);
template <class Traits> std::random_access_iterator_tag tag_in(...);
template <class I>
struct tag_of
    : type_identity<
          decltype(tag_in<std::conditional_t<is_valid<named_concept, I>, I, traits_of<I> > >(0))> {
};
template <class T> struct tag_of<T *> : type_identity<contiguous_iterator_tag> {};
template <class I, class Tag>
constexpr bool has_tag = std::is_base_of_v<Tag, typename tag_of<I>::type>;

}  // namespace iterators_detail

template <class I>
using iter_value_t = std::remove_cv_t<
    iterators_detail::named_value<iterators_detail::traits_of<remove_cvref_t<I> > > >;
template <class I>
using iter_difference_t =
    iterators_detail::named_difference<iterators_detail::traits_of<remove_cvref_t<I> > >;
template <class I>
using iter_rvalue_reference_t =
    std::conditional_t<std::is_reference_v<iter_reference_t<I> >,
                       std::remove_reference_t<iter_reference_t<I> > &&, iter_reference_t<I> >;
template <class I>
using iter_common_reference_t = common_reference_t<iter_reference_t<I>, iter_value_t<I> &>;

namespace iterators_detail {

template <class I> using reads = std::void_t<iter_value_t<I>, iter_reference_t<const I> >;
template <class I, class T> using writes = decltype(*std::declval<I &>() = std::declval<T>());
template <class I> using dereferences = iter_reference_t<I> &;
template <class I>
using steps = std::void_t<iter_difference_t<I>, is<decltype(++std::declval<I &>()), I &>,
                          decltype(std::declval<I &>()++)>;
template <class I> using steps_by_copy = is<decltype(std::declval<I &>()++), I>;
template <class I>
using steps_back =
    std::void_t<is<decltype(--std::declval<I &>()), I &>, is<decltype(std::declval<I &>()--), I> >;
template <class End, class I>
using subtracts = is<decltype(constant<End>() - constant<I>()), iter_difference_t<I> >;
template <class I>
using jumps = std::void_t<is<decltype(std::declval<I &>() += iter_difference_t<I>()), I &>,
                          is<decltype(constant<I>() + iter_difference_t<I>()), I>,
                          is<decltype(constant<I>() - iter_difference_t<I>()), I>,
                          decltype(constant<I>()[iter_difference_t<I>()])>;

}  // namespace iterators_detail

template <class I>
constexpr bool indirectly_readable =
    iterators_detail::is_valid<iterators_detail::reads, remove_cvref_t<I> >;
template <class I, class T>
constexpr bool indirectly_writable = iterators_detail::is_valid<iterators_detail::writes, I, T>;
template <class I>
constexpr bool weakly_incrementable =
    movable<I> && iterators_detail::is_valid<iterators_detail::steps, I>;
template <class I>
constexpr bool incrementable = regular<I> && weakly_incrementable<I> &&
                               iterators_detail::is_valid<iterators_detail::steps_by_copy, I>;
template <class I>
constexpr bool input_or_output_iterator =
    weakly_incrementable<I> && iterators_detail::is_valid<iterators_detail::dereferences, I>;
template <class End, class I>
constexpr bool sentinel_for = semiregular<End> && input_or_output_iterator<I> &&
                              iterators_detail::is_valid<iterators_detail::equates, I, End>;
template <class End, class I>
constexpr bool sized_sentinel_for =
    sentinel_for<End, I> && iterators_detail::is_valid<iterators_detail::subtracts, End, I>;
template <class I>
constexpr bool input_iterator = input_or_output_iterator<I> && indirectly_readable<I> &&
                                iterators_detail::has_tag<I, std::input_iterator_tag>;
template <class I, class T>
constexpr bool output_iterator = input_or_output_iterator<I> && indirectly_writable<I, T>;
template <class I>
constexpr bool forward_iterator = input_iterator<I> && incrementable<I> &&
                                  iterators_detail::has_tag<I, std::forward_iterator_tag>;
template <class I>
constexpr bool bidirectional_iterator =
    forward_iterator<I> && iterators_detail::has_tag<I, std::bidirectional_iterator_tag> &&
    iterators_detail::is_valid<iterators_detail::steps_back, I>;
template <class I>
constexpr bool random_access_iterator =
    bidirectional_iterator<I> && totally_ordered<I> && sized_sentinel_for<I, I> &&
    iterators_detail::has_tag<I, std::random_access_iterator_tag> &&
    iterators_detail::is_valid<iterators_detail::jumps, I>;
template <class I>
constexpr bool contiguous_iterator =
    random_access_iterator<I> && iterators_detail::has_tag<I, contiguous_iterator_tag>;

template <class Container> constexpr std::ptrdiff_t ssize(const Container &container) {
  return static_cast<std::ptrdiff_t>(std::size(container));
}

template <class T> constexpr T *to_address(T *pointer) noexcept { return pointer; }
template <class Pointer> constexpr auto to_address(const Pointer &pointer) noexcept {
  return hipify::to_address(pointer.operator->());
}

}  // namespace hipify

#endif
#endif
