// Host code that touches device memory, or memory that the search for races guards.
#pragma once

namespace device {

void watch_host_faults();

}  // namespace device
