// Runs one function on the device and on the host, over edge cases and seeded random inputs.
#pragma once

#include <cmath>
#include <limits>
#include <random>
#include <type_traits>
#include <vector>

#include "harness.h"

template <class T> constexpr bool is_real = std::is_floating_point_v<T> || std::is_same_v<T, f16>;

template <class T> std::vector<T> edge_values() {
  if constexpr (std::is_same_v<T, f16>) {
    return {0, -0.f, 1, -1, 0.5, 2.5, -1.5, 65504, 0x1p-14, 0x1p-24, INFINITY, -INFINITY, NAN};
  } else if constexpr (is_real<T>) {
    using Limits = std::numeric_limits<T>;
    return {0,
            -0.f,
            1,
            -1,
            0.5,
            2.5,
            -1.5,
            Limits::max(),
            Limits::min(),
            Limits::denorm_min(),
            INFINITY,
            -INFINITY,
            NAN};
  } else {
    const T top = T(u64{1} << (8 * sizeof(T) - 1));
    return {0, 1, 2, 31, 32, 63, T(0xff), T(0xffffff), T(0xffffffff), T(~top), top, T(-2), T(-1)};
  }
}

// Half are any bit pattern; the rest have moderate sizes, where rounding and carries matter.
template <class T> T random_value(std::mt19937_64& generator) {
  const u64 bits = generator(), choice = generator();
  T value;
  std::memcpy(&value, &bits, sizeof value);
  if constexpr (is_real<T>) {
    if (value != value) return NAN;
    return choice % 2 ? value : T(std::ldexp(double(i64(bits)), int(choice / 2 % 12) - 68));
  } else {
    return choice % 2 ? value : T(i64(bits) >> choice / 2 % 64);
  }
}

template <class T> struct Inputs {
  T a, b, c;
};

constexpr int input_count = 13 * 13 * 13 + 2000;

template <class T> const Inputs<T>* make_inputs() {
  auto* inputs = zeroed<Inputs<T>>(input_count);
  std::mt19937_64 generator(20240229);
  const std::vector<T> edges = edge_values<T>();
  int count = 0;
  for (T a : edges) {
    for (T b : edges) {
      for (T c : edges) inputs[count++] = {a, b, c};
    }
  }
  while (count < input_count)
    inputs[count++] = {random_value<T>(generator), random_value<T>(generator),
                       random_value<T>(generator)};
  return inputs;
}

// A value that is the same for the whole wave is computed by the scalar ALU.
template <bool uniform, class T, class Result, class Function>
__global__ void apply(const Inputs<T>* __restrict__ inputs, Result* __restrict__ results,
                      Function function) {
  const int index = uniform ? blockIdx.x : blockIdx.x * 100 + threadIdx.x;
  if (index < input_count)
    results[index] = function(inputs[index].a, inputs[index].b, inputs[index].c);
}

// With a tolerance, in units in the last place, the sign of zero does not count.
template <class T> bool agree(T actual, T expected, double ulps) {
  if constexpr (is_real<T>) {
    if (expected != expected) return actual != actual;
    const double unit = sizeof(T) == 8 ? 0x1p-52 : sizeof(T) == 4 ? 0x1p-23 : 0x1p-10;
    const double smallest = sizeof(T) == 8 ? 0x1p-1074 : sizeof(T) == 4 ? 0x1p-149 : 0x1p-24;
    const double allowed = ulps * std::fmax(unit * std::fabs(double(expected)), smallest);
    if (ulps > 0)
      return actual == expected ||
             (std::isfinite(allowed) && std::fabs(double(actual) - double(expected)) <= allowed);
  }
  return std::memcmp(&actual, &expected, sizeof(T)) == 0;
}

template <class T> std::string describe(T value) {
  char text[40];
  if constexpr (is_real<T>) std::snprintf(text, sizeof text, "%a", double(value));
  else std::snprintf(text, sizeof text, "0x%lx", u64(value));
  return text;
}

// Prints a line for the first input on which they differ.
template <class T, bool uniform = false, class Device, class Host>
void compare(const char* name, Device on_device, Host on_host, double ulps = 0) {
  using Result = decltype(on_host(T(), T(), T()));
  static const Inputs<T>* inputs = make_inputs<T>();
  Result* results = zeroed<Result>(input_count);
  apply<uniform><<<uniform ? input_count : input_count / 100 + 1, uniform ? 1 : 100>>>(
      inputs, results, on_device);
  OK(hipGetLastError());
  OK(hipDeviceSynchronize());
  for (int index = 0; index < input_count; ++index) {
    const auto [a, b, c] = inputs[index];
    const Result expected = on_host(a, b, c);
    if (agree(results[index], expected, ulps)) continue;
    std::printf("%s%s of (%s, %s, %s) is %s, not %s\n", name, uniform ? " (uniform)" : "",
                describe(a).c_str(), describe(b).c_str(), describe(c).c_str(),
                describe(results[index]).c_str(), describe(expected).c_str());
    break;
  }
  OK(hipFree(results));
}

#define FUNCTION(T, ...) [] __host__ __device__(T a, T b, T c) { return __VA_ARGS__; }

// The same source on both sides.
#define NEAR(T, ulps, ...) \
  compare<T>(#T " " #__VA_ARGS__, FUNCTION(T, __VA_ARGS__), FUNCTION(T, __VA_ARGS__), ulps)
#define SAME(T, ...) NEAR(T, 0, __VA_ARGS__)
#define SAME_ON_BOTH_ALUS(T, ...) \
  SAME(T, __VA_ARGS__);           \
  compare<T, true>(#T " " #__VA_ARGS__, FUNCTION(T, __VA_ARGS__), FUNCTION(T, __VA_ARGS__))
