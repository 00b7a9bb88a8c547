// One thread for each core that the process may use.
#pragma once

#include <functional>

namespace device {

bool has_workers();

// Calls `task` here, and in each worker that wakes before that call returns. Then waits for them.
void share_with_workers(const std::function<void()> &task);

}  // namespace device
