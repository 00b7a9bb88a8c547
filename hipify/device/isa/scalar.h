// The scalar ALU.
#pragma once

#include "isa/instruction.h"

namespace device {

struct ScalarOperation {
  const char *name;
  Type result, a, b;
  ScalarFunction compute;
};

const ScalarOperation *find_scalar_operation(std::string_view name);

Handler scalar_handler(Type result);
// The operation's second source is EXEC, which takes the result. The destination gets the old one.
Handler save_exec_handler(Type result);

}  // namespace device
