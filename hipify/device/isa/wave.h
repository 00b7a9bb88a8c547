// The state of one wave, and what it shares with its workgroup.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/report.h"
#include "core/target.h"
#include "loader/code_object.h"

namespace device {

struct Instruction;

constexpr int max_lanes = 64;
// Loops go over this many lanes at a time, once or twice, so that their length is a constant.
constexpr int lane_block = 32;

using Size3 = std::array<u32, 3>;
using Row = u32[max_lanes];  // One vector register. A 64-bit value takes two rows, low first.

// Flat addresses whose upper half is one of these reach LDS and the lane's scratch memory.
constexpr u32 lds_aperture = 0x10000;
constexpr u32 scratch_aperture = 0x20000;

// Our numbers for the scalar registers with a special job.
constexpr u32 vcc_register = 106;
constexpr u32 first_trap_register = 108;
constexpr u32 m0_register = 124;
constexpr u32 exec_register = 126;
constexpr u32 unused_register = 128;  // A pair that takes what is written to `null`.
constexpr u32 scc_register = 130;

constexpr u32 first_accumulator = 256;
constexpr u32 spare_register = 512;  // For an instruction's intermediate result.

// Fields of the MODE register.
constexpr u32 mode_rounding = 0xf;
constexpr u32 mode_f32_denormals = 0x30;
constexpr u32 mode_register_indexing = 1 << 27;

// What an observer keeps for each workgroup.
struct WorkgroupNotes {
  virtual ~WorkgroupNotes() = default;
};

struct Workgroup {
  const Kernel *kernel;
  const Instruction *entry;
  int device;
  Size3 id;
  Size3 size;
  std::vector<u8> lds;
  // Whether it runs alone, and so may do what other workgroups can see the order of.
  bool has_turn;
  // Since the scheduler last looked.
  bool changed_memory;
  bool polled_host_memory;
  u64 instructions;
  std::unique_ptr<WorkgroupNotes> notes;
};

enum class WaveState { ready, yielded, awaiting_turn, at_barrier, at_grid_barrier, finished };

struct Wave {
  alignas(64) u32 scalar[160];
  u32 size;
  u64 all_lanes;
  u32 mode;
  u32 jumps_left;  // Backward jumps until the wave must let others run.
  WaveState state;
  const Instruction *resume;
  Workgroup *group;
  u32 first_thread;
  bool is_twin;      // It only shows what another wave would compute from other values.
  u32 scratch_size;  // For each lane.
  std::vector<u8> scratch;
  std::vector<const Instruction *> calls;  // Those that have not returned; only for messages.
  alignas(64) Row vector[spare_register + 4];

  u64 pair(u32 index) const { return peek<u64>(address_of(&scalar[index])); }
  void set_pair(u32 index, u64 value) { poke(address_of(&scalar[index]), value); }

  // A mask has a bit for each lane, and so takes one register or two.
  u64 mask(u32 index) const { return pair(index) & all_lanes; }
  void set_mask(u32 index, u64 value) {
    if (size == max_lanes) set_pair(index, value);
    else scalar[index] = value;
  }
  u64 exec() const { return mask(exec_register); }

  const Instruction *suspend(WaveState reason, const Instruction *next) {
    state = reason;
    resume = next;
    return nullptr;
  }
};

template <class Visit> [[gnu::always_inline]] inline void for_all_lanes(u32 size, Visit visit) {
  for (int lane = 0; lane < lane_block; ++lane) visit(lane);
  if (size == lane_block) return;
  for (int lane = lane_block; lane < max_lanes; ++lane) visit(lane);
}

template <class Visit> void for_each_lane(u64 lanes, Visit visit) {
  if (lanes == ~u64{0} || lanes == ~u32{0}) return for_all_lanes(std::popcount(lanes), visit);
  for (; lanes; lanes &= lanes - 1) visit(std::countr_zero(lanes));
}

inline int first_lane(u64 lanes) { return lanes ? std::countr_zero(lanes) : 0; }

std::string describe_thread(const Size3 &id, const Size3 &size, u32 thread);

std::string source_line(const CodeObject &code, std::span<const Instruction *const> calls,
                        const Instruction &instruction);
inline std::string source_line(const Wave &wave, const Instruction &instruction) {
  return source_line(*wave.group->kernel->code, wave.calls, instruction);
}

// Makes atomics happen in the opposite order, and clocks run at another pace. A result that changes
// with this cannot be compared with another GPU's.
inline bool reverses_order = false;

// It names the kernel, the lane's thread and the source line.
Problem problem_in_wave(const char *kind, const std::string &message, const Wave &wave,
                        const Instruction &instruction, int lane);

// Ends the process with such a problem. Without the turn it makes the wave wait for that, so that
// every run meets the same problem first.
[[noreturn]] void stop_wave(const char *kind, const std::string &message, const Wave &wave,
                            const Instruction &instruction, int lane);

// Runs until the wave leaves the ready state.
void run_wave(Wave &wave);

}  // namespace device
