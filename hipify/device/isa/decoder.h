// What the instruction families share while decoding.
#pragma once

#include "isa/instruction.h"

namespace device {

// The words of one instruction. A family leaves `Instruction::run` null if it does not know it.
class Encoding {
 public:
  explicit Encoding(u64 address) : first(peek<u32>(address)), address_(address) {}

  // Reading the second word makes it part of the instruction.
  u32 second() {
    size = 8;
    return peek<u32>(address_ + 4);
  }

  // Takes the nine-bit operand number that all encodings share.
  Operand operand(u32 number, Type type);

  const u32 first;
  u32 size = 4;
  bool understood = true;

 private:
  u64 address_;
};

constexpr u32 literal_operand = 255;
constexpr u32 first_vector_operand = 256;

Operand constant_operand(u64 value, Type type);

void decode_sop1(Encoding &, Instruction &);
void decode_sop2(Encoding &, Instruction &);
void decode_sopc(Encoding &, Instruction &);
void decode_sopk(Encoding &, Instruction &);
void decode_sopp(Encoding &, Instruction &);
void decode_jump(u32 sop1_opcode, Encoding &, Instruction &);
void decode_smem(Encoding &, Instruction &);
void decode_short_vector(Encoding &, Instruction &);
void decode_vop3(Encoding &, Instruction &);
void decode_vop3p(Encoding &, Instruction &);
void decode_ds(Encoding &, Instruction &);
void decode_flat(Encoding &, Instruction &);
void decode_mubuf(Encoding &, Instruction &);

}  // namespace device
