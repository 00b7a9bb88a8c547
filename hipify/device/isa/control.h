// Branches, calls, barriers, clocks and the other instructions that do no arithmetic.
#pragma once

#include <string_view>

#include "isa/instruction.h"

namespace device {

// Each has at most one destination, one source and an immediate of 16 bits.
struct ControlOperation {
  const char *name;
  Handler run;
  bool has_destination = false;
  Type source = Type::none;
};

const ControlOperation *find_control_operation(std::string_view name);

}  // namespace device
