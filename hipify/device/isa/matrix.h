// The matrix instructions, MFMA and WMMA. They ignore the exec mask.
#pragma once

#include <vector>

#include "isa/instruction.h"

namespace device {

enum class Element : u8 { f64, f32, xf32, f16, bf16, fp8, bf8, i32, i8, u8, i4, u4 };

u32 bits_in(Element element);

// Where an element lies: in which lane, and how many bits into its operand's registers.
struct Slot {
  u16 lane, offset;
};

// D = A B + C, for each of `blocks` independent products.
struct MatrixForm {
  u32 m, n, k, blocks;
  Element a_type, b_type, result_type;
  // By block, row and column. C lies as D does.
  std::vector<Slot> a = {}, b = {}, result = {};
  bool negates_product = false, negates_c = false;
  bool flushes = false;  // Subnormal inputs and results become zero.
};

// CBSZ and ABID give one block's A to its neighbours, and BLGP moves B between lanes.
struct Broadcast {
  u32 group_bits, chosen_block, lane_pattern;
};

// These fill in the slots.
void lay_out_mfma(MatrixForm &form, const Broadcast &broadcast);
void lay_out_wmma(MatrixForm &form, u32 wave_size, bool uses_high_halves);

const Instruction *run_matrix(Wave &wave, const Instruction &instruction);

}  // namespace device
