// The GPU that the device claims to be, and its clock.
#pragma once

#include "core/types.h"

namespace device {

constexpr char architecture[] = "gfx900";
constexpr int wave_size = 64;
constexpr int compute_units = 8;  // Few, because programs size their work by this number.
constexpr int waves_per_compute_unit = 40;
constexpr u32 max_workgroup_size = 1024;
constexpr u32 lds_capacity = 64 * 1024;
constexpr u64 memory_capacity = u64{8} << 30;
constexpr int clock_khz = 1'000'000;
constexpr int wall_clock_khz = 100'000;

// Time advances with work done, never with the host's clock, so that runs repeat.
inline u64 cycles = 0;

}  // namespace device
