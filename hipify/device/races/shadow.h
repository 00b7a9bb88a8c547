// For each word of memory, the last write and one read.
#pragma once

#include <string>

#include "core/memory.h"
#include "isa/instruction.h"

namespace device {

// Time, for the search for races. Each copy, and each stretch of a workgroup between two points of
// synchronisation, takes the next number.
using Epoch = u32;
inline Epoch latest_epoch = 0;
Epoch next_epoch();

enum class Manner : u32 {
  plain,
  atomic,   // Or volatile. Two such accesses do not race.
  polling,  // The program means it to meet other accesses, as in a lock or a compare-and-swap loop.
  covered,  // A plain write, kept in the place of a read because an atomic has followed it.
};

struct Stamp {
  Epoch epoch;
  u32 site : 16;  // 0 outside kernels.
  u32 thread : 10;
  u32 bytes : 4;  // A bit for each byte of the word.
  Manner manner : 2;
};

struct Cell {
  Stamp write, read;
};

struct ShadowPage {
  enum class Guard : u8 { none, against_writes, against_all };

  u64 address;
  bool is_internal;
  bool is_visible_to_host;
  Guard guard = Guard::none;
  bool has_unfinished_write = false;
  Epoch last_work = 0;
  // During a batch that writes to it: its bytes, as the accesses checked so far would leave them.
  std::atomic<u8 *> copy = nullptr;
  Cell cells[page_size / 4] = {};

  Cell &cell(u64 byte_address) { return cells[byte_address % page_size / 4]; }
};

// These take the host's addresses.
ShadowPage &shadow_page(u64 address);
ShadowPage *find_shadow_page(u64 address);

// Calls `visit(address, size, bytes)` for the part of the range in each word.
template <class Visit>
[[gnu::always_inline]] inline void for_each_word(u64 address, u64 size, Visit visit) {
  if ((address | size) % 4 == 0) {
#pragma clang loop unroll(disable)
    for (const u64 end = address + size; address < end; address += 4) visit(address, 4, 15);
    return;
  }
  for (const u64 end = address + size; address < end; address = address / 4 * 4 + 4) {
    const u32 part = std::min(4 - address % 4, end - address);
    visit(address, part, ((1u << part) - 1) << address % 4);
  }
}

// A site is a memory instruction, by a number that fits in a stamp.
u32 site_of(const CodeObject &code, const Instruction &instruction);
// "file:line", or empty.
std::string site_location(u32 site);
// Some atomic loads and stores are plain instructions, and only their source tells.
bool is_atomic_in_source(u32 site);

}  // namespace device
