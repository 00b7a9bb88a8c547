// What memory would hold if its unwritten bytes had started with other values.
//
// Each twin stands for one such start. For each byte there is its difference (exclusive or) from
// the real one, which is zero once the byte has been written.
#pragma once

#include "core/memory.h"

namespace device {

constexpr int twin_count = 2;
// Poison is negative or a NaN. These are zero, and large in every type.
constexpr u8 twin_fillings[twin_count] = {0x00, 0x77};

// Of any structure, for telling padding from other gaps.
constexpr u64 largest_alignment = 128;

// For `size` bytes that hold `contents`, and that nothing has written.
void fill_differences(int twin, u8 *differences, const u8 *contents, u64 size);

// Takes a host's address. Null unless it is one of the device's own.
u8 *difference_at(int twin, u64 address);

// The host writes managed memory unseen. This notices where it has, around the range.
void notice_host_writes(u64 address, u64 size);

// Whether the unwritten byte lies in a gap that alignment could have left in a structure.
// `offset` is its place in its memory, and `bytes` the size of the access that reads it.
bool is_in_padding(const u8 *difference, u64 offset, u32 bytes);

// These take the device's addresses, and do nothing unless unwritten memory is sought.
void mark_unwritten(u64 address, u64 size);
void mark_written(u64 address, u64 size);
// Stops the program if the host gets bytes of an allocation that nothing has written at all.
void mark_copied(u64 to, u64 from, u64 size);

}  // namespace device
