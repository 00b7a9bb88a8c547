// What the compiler bundled for many GPUs. The runtime picks the code; we only read the names.
#pragma once

#include <string>
#include <vector>

namespace device {

// Such as "gfx942", without features. The bundle may be compressed.
std::vector<std::string> gpus_in_bundle(const void *bundle);

}  // namespace device
