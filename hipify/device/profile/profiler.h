// Counts what each kernel does, by source line. The counts go into the report as the process ends.
#pragma once

namespace device {

void start_profiling();

}  // namespace device
