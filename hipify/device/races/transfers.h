// Races of copies and fills with the work of other streams.
#pragma once

#include "core/types.h"

namespace device {

enum class Use { read, write };

// Takes a device address. Does nothing unless races are sought.
void note_transfer(u64 address, u64 size, Use use);

}  // namespace device
