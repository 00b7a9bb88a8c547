// What every runtime function shares: one lock, the last error, and argument checks.
#pragma once

#include <hip/hip_runtime_api.h>

#include <mutex>
#include <unordered_set>

#include "core/report.h"
#include "core/target.h"

namespace device {

inline std::recursive_mutex api_mutex;
inline thread_local hipError_t last_error = hipSuccess;

struct ApiFailure {
  hipError_t error;
};

template <class Condition>
void require(const Condition &condition, hipError_t error = hipErrorInvalidValue) {
  if (!condition) throw ApiFailure{error};
}

// Runs the body of a runtime function, which fails through require().
template <class Body> hipError_t api(Body body) {
  const std::lock_guard lock(api_mutex);
  try {
    body();
    return hipSuccess;
  } catch (const ApiFailure &failure) {
    return last_error = failure.error;
  }
}

inline hipError_t fail(hipError_t error) { return last_error = error; }

// For an argument that points at input, or at the place for a result.
template <class T> T &deref(T *pointer) {
  require(pointer);
  return *pointer;
}

template <class T, class Value> hipError_t answer(T *result, const Value &value) {
  return api([&] { deref(result) = value; });
}

template <class T, class Value> void answer_if_asked(T *result, const Value &value) {
  if (result) *result = value;
}

inline void require_device(int ordinal) {
  require(ordinal >= 0 && ordinal < device_count, hipErrorInvalidDevice);
}

inline hipError_t check_device(int ordinal) {
  return api([&] { require_device(ordinal); });
}

template <class T, class Value>
hipError_t answer_for_device(int ordinal, T *result, const Value &value) {
  return check_device(ordinal) ? last_error : answer(result, value);
}

// A base for objects that the program holds by pointer, so that a stale pointer is an error.
template <class T, hipError_t error = hipErrorInvalidHandle> class Handle {
 public:
  Handle() { live().insert(this); }
  Handle(const Handle &) : Handle() {}
  ~Handle() { live().erase(this); }

  static bool is_live(const T *handle) { return live().contains(handle); }

  static T &from(T *handle) {
    require(is_live(handle), error);
    return *handle;
  }

 private:
  static std::unordered_set<const Handle *> &live() {
    static std::unordered_set<const Handle *> handles;
    return handles;
  }
};

}  // namespace device

// HIP's handle types and functions live in the global namespace.
using namespace device;
