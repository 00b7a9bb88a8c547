// The GPU that the device claims to be, and its clock.
#pragma once

#include <vector>

#include "core/types.h"

namespace device {

// In the order in which features came.
enum class Family { gcn5, cdna2, cdna3, cdna4, rdna3, rdna4 };

struct Target {
  const char *name;
  const char *features;
  Family family;
  u8 machine, generic_machine;  // In an ELF file's flags.
  u16 chip_id;
  u32 wave_size;  // The usual one. Each kernel says which it was built for.
  u32 waves_per_compute_unit;
  u32 clock_mhz, wall_clock_mhz, memory_clock_mhz;
  u32 memory_bus_width, l2_cache_size;
  bool is_integrated = false;

  bool runs(u32 code) const { return code == machine || code == generic_machine; }
  bool is_rdna() const { return family >= Family::rdna3; }
  bool is_cdna() const { return family >= Family::cdna2 && family <= Family::cdna4; }
  bool has_images() const { return family != Family::cdna3 && family != Family::cdna4; }
  u32 lds_capacity() const { return (family == Family::cdna4 ? 160 : 64) * 1024; }
};

// Chosen by the variable HIPIFY_DEVICE_ARCH.
const Target &target();

// With HIPIFY_DEVICE_FOLLOWS_PROGRAM set, the program's first code may choose another, since
// `hipify run` cannot know what a binary was built for. `machines` are those of its ELF files.
bool may_follow_program();
void follow_program(const std::vector<u32> &machines);

constexpr int device_count = 2;
constexpr int compute_units = 8;  // Few, because programs size their work by this number.
constexpr u32 max_workgroup_size = 1024;
constexpr u64 memory_capacity = u64{8} << 30;

// Time advances with work done, never with the host's clock, so that runs repeat.
inline u64 cycles = 0;

inline u64 wall_clock() { return cycles * (double(target().wall_clock_mhz) / target().clock_mhz); }
inline u64 nanoseconds() { return cycles * (1000.0 / target().clock_mhz); }

}  // namespace device
