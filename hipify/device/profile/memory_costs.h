// What one access of a wave costs the memory that serves it.
#pragma once

#include "isa/observer.h"

namespace device {

// The 64-byte segments of global memory that it touches, and the fewest that could hold its bytes.
struct Segments {
  u64 touched;
  u64 needed;
};

Segments segments_of(const Access &access);

// The extra turns that it takes because lanes want different words of one bank of LDS.
u64 bank_conflicts_of(const Access &access);

}  // namespace device
