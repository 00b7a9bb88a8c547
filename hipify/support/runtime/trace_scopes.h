// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The common part of NVTX's C++ interface: ranges that end with their scope, and marks.
#ifndef HIPIFY_SUPPORT_TRACE_SCOPES_H
#define HIPIFY_SUPPORT_TRACE_SCOPES_H

#include <string>

#include "trace_events.h"

namespace hipify {
namespace tx {

// These attributes are accepted and not shown.
struct rgb {
  constexpr rgb(uint8_t, uint8_t, uint8_t) {}
};
struct argb {
  constexpr argb(uint8_t, uint8_t, uint8_t, uint8_t) {}
};
struct color {
  constexpr color(uint32_t) {}
  constexpr color(rgb) {}
  constexpr color(argb) {}
};
struct category {
  constexpr explicit category(uint32_t) {}
};
struct payload {
  template <class Number> constexpr explicit payload(Number) {}
};

struct message {
  message(const char *text) : text(text) {}
  message(const std::string &text) : text(text) {}
  message(const wchar_t *text) : text(hipifyTxNarrow(text).text) {}
  message(const std::wstring &text) : message(text.c_str()) {}
  std::string text;
};

// Takes the attributes in any order. The first message counts.
struct event_attributes {
  event_attributes() = default;
  template <class... Rest>
  explicit event_attributes(const message &first, const Rest &...) : text(first.text) {}
  template <class... Rest>
  explicit event_attributes(color, const Rest &...rest) : event_attributes(rest...) {}
  template <class... Rest>
  explicit event_attributes(category, const Rest &...rest) : event_attributes(rest...) {}
  template <class... Rest>
  explicit event_attributes(payload, const Rest &...rest) : event_attributes(rest...) {}
  std::string text;
};

// A domain is a type with a static member `name`.
struct domain {
  struct global {};
};

template <class Domain> std::string label(const event_attributes &event) {
  return message(Domain::name).text + ": " + event.text;
}

template <> inline std::string label<domain::global>(const event_attributes &event) {
  return event.text;
}

template <class Domain = domain::global> class scoped_range_in {
 public:
  template <class... Attributes> explicit scoped_range_in(const Attributes &...attributes) {
    roctxRangePushA(label<Domain>(event_attributes(attributes...)).c_str());
  }
  scoped_range_in(const scoped_range_in &) = delete;
  scoped_range_in &operator=(const scoped_range_in &) = delete;
  ~scoped_range_in() { roctxRangePop(); }
};

using scoped_range = scoped_range_in<>;

template <class Domain = domain::global, class... Attributes>
void mark_in(const Attributes &...attributes) {
  roctxMarkA(label<Domain>(event_attributes(attributes...)).c_str());
}

template <class... Attributes> void mark(const Attributes &...attributes) {
  mark_in<>(attributes...);
}

using range_handle = roctx_range_id_t;

template <class... Attributes> range_handle start_range(const Attributes &...attributes) {
  return roctxRangeStartA(event_attributes(attributes...).text.c_str());
}

inline void end_range(range_handle range) { roctxRangeStop(range); }

}  // namespace tx
}  // namespace hipify

#define HIPIFY_TX_FUNC_RANGE_IN(Domain) \
  const ::hipify::tx::scoped_range_in<Domain> hipifyFunctionRange(__func__)
#define HIPIFY_TX_FUNC_RANGE() HIPIFY_TX_FUNC_RANGE_IN(::hipify::tx::domain::global)

#endif
