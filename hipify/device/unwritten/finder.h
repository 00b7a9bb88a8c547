// Finds reads of device and shared memory that nothing wrote, where they make a difference.
#pragma once

namespace device {

// It observes every launch from now on.
void seek_unwritten_reads();

}  // namespace device
