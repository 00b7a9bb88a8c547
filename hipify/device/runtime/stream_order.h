// What waits for what. Only the search for races needs this: work runs when it is submitted.
#pragma once

#include "runtime/stream.h"

namespace device {

void perform_in_stream(Stream &stream, const Work &work);
void wait_for_device(int ordinal);

}  // namespace device
