// From an instruction's text to its handler and operands.
#pragma once

#include "decode/assembly.h"
#include "isa/instruction.h"

namespace device {

// Thrown for an instruction, or a form of one, that the device lacks.
struct Unknown {};

template <class Condition> void require_known(const Condition &condition) {
  if (!condition) throw Unknown{};
}

Operand operand_from(std::string text, Type type);
Operand constant_operand(u64 value, Type type);
u16 destination_from(const std::string &text);
// How many registers a text such as "v[4:7]" names.
u32 register_count(const std::string &text);

bool is_idle(const Assembly &assembly);

// Each leaves the instruction alone, and returns false, if it is of another kind.
bool bind_control(Assembly assembly, const CodeObject &code, Instruction &instruction);
bool bind_scalar(Assembly assembly, Instruction &instruction);
bool bind_cross_lane(const Assembly &assembly, Instruction &instruction);
bool bind_memory(const Assembly &assembly, Instruction &instruction);
bool bind_matrix(const Assembly &assembly, u32 wave_size, Instruction &instruction);
bool bind_vector(Assembly assembly, Instruction &instruction);

// For two vector operations that both read their sources before either writes.
void bind_together(Assembly first, Assembly second, Instruction &instruction);
void bind_sequence(std::vector<Instruction> parts, Instruction &instruction);

}  // namespace device
