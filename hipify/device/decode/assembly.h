// One instruction as LLVM's disassembler writes it, which is all that we know of encodings.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/types.h"

namespace device {

struct Assembly {
  std::string name;  // As gfx9 has it, and without a suffix for the encoding.
  std::vector<std::string> operands;
  std::map<std::string, std::string, std::less<>> modifiers;
  u16 low_bits = 0;  // Of the first word, where every family keeps a 16-bit immediate.

  explicit Assembly(std::string_view text);

  bool has(std::string_view modifier) const { return modifiers.contains(modifier); }
  std::string text(std::string_view modifier) const;
  i64 number(std::string_view modifier, i64 otherwise = 0) const;
  std::vector<int> list(std::string_view modifier) const;
  bool flag(std::string_view modifier, u32 index, bool otherwise = false) const;

  // Whether one of the parts of the name, between underscores, is `word`.
  bool names(std::string_view word) const;
  // Replaces a part of the name, and says whether it was there.
  bool rename(std::string_view from, std::string_view to);
};

struct Disassembly {
  std::string text;  // Empty if the words are no instruction.
  u64 size = 4;
};

Disassembly disassemble(u64 address);

}  // namespace device
