// Copies and fills, with their bounds checked. Addresses are the device's.
#pragma once

#include "core/types.h"

namespace device {

void copy_bytes(u64 to, u64 from, u64 size);
void fill_bytes(u64 to, u64 size, u64 pattern, u64 pattern_size);

}  // namespace device
