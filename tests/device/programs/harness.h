// Shared by the device's test programs.
#pragma once

#include <hip/hip_runtime.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <string>

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i8 = std::int8_t;
using i16 = std::int16_t;
using i32 = std::int32_t;
using i64 = std::int64_t;
using f16 = _Float16;

#define EXPECT(condition)                                                   \
  do {                                                                      \
    if (!(condition)) {                                                     \
      std::printf("%s:%d: not true: %s\n", __FILE__, __LINE__, #condition); \
      std::exit(1);                                                         \
    }                                                                       \
  } while (0)
#define OK(call) EXPECT((call) == hipSuccess)

template <class T> T* zeroed(size_t count) {
  T* values;
  OK(hipMallocManaged(&values, count * sizeof(T)));
  OK(hipMemset(values, 0, count * sizeof(T)));
  OK(hipDeviceSynchronize());
  return values;
}

inline std::map<std::string, void (*)()> scenarios;

// A function that runs when the program is given its name.
#define SCENARIO(name)                                                  \
  static void scenario_##name();                                        \
  static const bool listed_##name = scenarios[#name] = scenario_##name; \
  static void scenario_##name()

int main(int, char** arguments) {
  scenarios.at(arguments[1])();
  OK(hipDeviceSynchronize());
}
