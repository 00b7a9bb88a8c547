// What the compiler bundled for many GPUs. The runtime picks the code; we only list it.
#pragma once

#include <string>
#include <vector>

#include "core/types.h"

namespace device {

struct BundledGpu {
  std::string name;
  u32 machine;  // In the flags of its ELF file.
};

// The bundle may be compressed.
std::vector<BundledGpu> gpus_in_bundle(const void *bundle);

}  // namespace device
