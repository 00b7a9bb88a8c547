// Picks this device's code out of what the compiler bundled for many GPUs.
#pragma once

#include <string>
#include <vector>

#include "core/types.h"

namespace device {

// Takes a bundle, a compressed bundle or a bare ELF file. Returns a copy of the ELF file for this
// device, or nothing if `image` is none of those. Code for other GPUs only is unsupported.
std::string extract_code(const void *image);

// The ELF machine number of each GPU that a bundle has code for.
std::vector<u32> bundled_machines(const void *image);

}  // namespace device
