#pragma once

#include <span>
#include <string>

#include "core/types.h"

namespace device {

// `words` holds the format and then the arguments. Strings are inline, padded to whole words.
std::string format_device_printf(std::span<const u64> words);

}  // namespace device
