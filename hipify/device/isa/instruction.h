// A decoded instruction. Each is decoded once, when it first runs, and links to its successors.
#pragma once

#include "core/memory.h"
#include "isa/wave.h"

namespace device {

// How an operand's bits are read. It decides what inline constants and modifiers mean.
enum class Type : u8 { none, b16, b32, b64, i64, f16, f32, f64, lane_mask };

constexpr bool is_wide(Type type) {
  return type == Type::b64 || type == Type::i64 || type == Type::f64;
}
constexpr bool is_float(Type type) {
  return type == Type::f16 || type == Type::f32 || type == Type::f64;
}

// A part of a register, numbered as SDWA numbers them.
enum class Part : u8 { byte_0, byte_1, byte_2, byte_3, low_half, high_half, whole };

// What becomes of the rest of a register when one part is written.
enum class Rest : u8 { zeroed, sign_extended, kept };

struct Modifiers {
  Part part = Part::whole;
  bool sign_extends = false;
  bool widens_half = false;
  bool absolute = false;
  bool negates = false;

  bool operator==(const Modifiers &) const = default;
};

struct Operand {
  enum class Kind : u8 { constant, scalar, vector };
  Kind kind = Kind::constant;
  Type type = Type::none;
  u16 index = 0;
  Modifiers modifiers;
  u64 value = 0;
  const u32 *rows = nullptr;  // A constant's value in every lane.
};

// Computes all lanes, and returns the lane mask of a comparison or a carry.
using LaneFunction = u64 (*)(u32 *result, const u32 *a, const u32 *b, const u32 *c, u32 lanes);
using ScalarFunction = u64 (*)(u64 a, u64 b, u32 &scc);

// Data-parallel primitives: the first source comes from another lane.
struct LaneShuffle {
  const u32 *sources = nullptr;  // For each lane.
  u64 lanes_with_source = 0;
  u64 written_lanes = 0;
  bool missing_is_zero = false;
  bool reads_inactive = false;
};

// Where a source's lanes are, in the wave or among the constants, found without a branch.
struct RowPlace {
  u64 wave_mask = 0, offset = 0;

  const u32 *in(const Wave &wave) const {
    return pointer_to<u32>((address_of(&wave) & wave_mask) + offset);
  }
};

struct VectorForm {
  LaneFunction compute = nullptr;
  RowPlace rows[3];
  Type result = Type::none;
  bool writes_mask = false;
  bool writes_exec = false;
  u8 mask_destination = vcc_register;
  bool clamps = false;
  u8 output_scale = 0;
  Part part = Part::whole;
  Rest rest = Rest::zeroed;
  LaneShuffle shuffle;
  Modifiers high_modifiers[3];  // For the second half of a packed operation.
};

enum class Atomic : u8 {
  swap,
  compare_swap,
  add,
  subtract,
  reverse_subtract,
  signed_min,
  unsigned_min,
  signed_max,
  unsigned_max,
  bit_and,
  bit_or,
  bit_xor,
  increment,
  decrement,
  mask_or,
  float_add,
  float_min,
  float_max,
  half_pair_add,
  bfloat_pair_add,
};

// What moves between registers and memory for each lane.
struct Transfer {
  enum class Kind : u8 { load, store, atomic };
  Kind kind = Kind::load;
  u8 bytes = 0;
  Part part = Part::whole;
  bool sign_extends = false;
  Atomic atomic = Atomic::swap;
  bool returns_old = false;
  bool clears_other_half = false;
  u16 data = 0;
  u16 second_data = 0;  // What compare_swap expects, or the second store of a pair.
};

inline constexpr Allocation no_allocation = {.device = 0};

struct MemoryForm {
  Transfer transfer;
  u32 second_offset = 0;
  bool has_offset = false;
  bool has_index = false;

  // An atomic or a volatile access, by which threads may communicate.
  bool is_coherent = false;

  // The allocation last touched, which is nearly always the next one too.
  mutable const Allocation *recent = &no_allocation;
  mutable u32 site = 0;  // Its number in the search for races.

  const Allocation &recent_allocation() const {
    return *__atomic_load_n(&recent, __ATOMIC_RELAXED);
  }
};

struct MatrixForm;

// Returns the instruction to run next, or null when the wave has left the ready state.
using Handler = const Instruction *(*)(Wave &, const Instruction &);

struct Instruction {
  Handler run = nullptr;
  const Instruction *next = nullptr;
  u16 destination = 0;
  i32 immediate = 0;
  Operand source[3];
  VectorForm vector;
  ScalarFunction scalar = nullptr;
  const Instruction *target = nullptr;
  MemoryForm memory;
  const MatrixForm *matrix = nullptr;
  const Instruction *parts = nullptr;  // Of one that is several simpler ones; linked by `next`.
  u64 address = 0;
};

// In decode/. The result is decoded when it first runs.
const Instruction *instruction_at(const CodeObject &code, u64 address);
// Or before that, for one who needs its operands.
void decode(Wave &wave, const Instruction &instruction);

inline u64 read_scalar(const Wave &wave, const Operand &operand) {
  if (operand.kind == Operand::Kind::constant) return operand.value;
  return is_wide(operand.type) ? wave.pair(operand.index) : wave.scalar[operand.index];
}

inline const Instruction *await_turn(Wave &wave, const Instruction &instruction) {
  return wave.suspend(WaveState::awaiting_turn, &instruction);
}

inline const Instruction *do_nothing(Wave &, const Instruction &instruction) {
  return instruction.next;
}

}  // namespace device
