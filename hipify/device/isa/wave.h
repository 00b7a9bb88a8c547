// The state of one wave of 64 lanes, and what it shares with its workgroup.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/machine.h"
#include "loader/code_object.h"

namespace device {

struct Instruction;

using Size3 = std::array<u32, 3>;
using Row = u32[wave_size];  // One vector register. A 64-bit value takes two rows, low first.

constexpr u64 all_lanes = ~u64{0};

// Flat addresses whose upper half is one of these reach LDS and the lane's scratch memory.
constexpr u32 lds_aperture = 0x10000;
constexpr u32 scratch_aperture = 0x20000;

// Scalar registers with a special job, by operand number.
constexpr u32 vcc_register = 106;
constexpr u32 m0_register = 124;
constexpr u32 exec_register = 126;
constexpr u32 scc_register = 253;

// Fields of the MODE register.
constexpr u32 mode_rounding = 0xf;
constexpr u32 mode_f32_denormals = 0x30;
constexpr u32 mode_register_indexing = 1 << 27;

struct Workgroup {
  const Kernel *kernel;
  const Instruction *entry;
  Size3 id;
  Size3 size;
  std::vector<u8> lds;
};

enum class WaveState { ready, yielded, at_barrier, at_grid_barrier, finished };

struct Wave {
  alignas(64) Row vector[256 + 4];  // The spare rows keep a wide operand at v255 inside.
  u32 scalar[256];
  u32 mode;
  u32 jumps_left;  // Backward jumps until the wave must let others run.
  WaveState state;
  const Instruction *resume;
  Workgroup *group;
  u32 first_thread;
  u32 scratch_size;  // For each lane.
  std::vector<u8> scratch;
  std::vector<const Instruction *> calls;  // Those that have not returned; only for messages.

  u64 pair(u32 index) const { return peek<u64>(address_of(&scalar[index])); }
  void set_pair(u32 index, u64 value) { poke(address_of(&scalar[index]), value); }
  u64 exec() const { return pair(exec_register); }
};

// Set by every write that changes global memory; the scheduler clears it to watch for progress.
inline bool memory_changed = false;

// Set when a bounds check looks up memory that belongs to the host.
inline bool host_memory_used = false;

template <class Visit> void for_each_lane(u64 lanes, Visit visit) {
  if (lanes == all_lanes) {
    for (int lane = 0; lane < wave_size; ++lane) visit(lane);
  } else {
    for (; lanes; lanes &= lanes - 1) visit(std::countr_zero(lanes));
  }
}

inline int first_lane(u64 lanes) { return lanes ? std::countr_zero(lanes) : 0; }

// Ends the process with a problem that names the kernel, the lane's thread and the source line.
[[noreturn]] void stop_wave(const char *kind, const std::string &message, const Wave &wave,
                            const Instruction &instruction, int lane);

// Runs until the wave leaves the ready state.
void run_wave(Wave &wave);

}  // namespace device
