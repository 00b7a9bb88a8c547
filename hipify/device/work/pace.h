// When work runs, and when the host hears that it has. No thread plays the GPU: work runs in the
// thread that submits it, or in the one that waits for it.
#pragma once

#include <mutex>

#include "core/mode.h"
#include "races/work_order.h"

namespace device {

enum class Pace {
  at_once,
  // Only when the host waits for it, so that a missing wait gives a wrong result.
  late,
  // At once, but its signal drops only when the host waits. The runtime leaves out a dependency
  // whose signal has dropped, and the search for races needs to see them all.
  late_signals,
};

inline Pace pace = seeks_races()        ? Pace::late_signals
                   : patience().count() ? Pace::late
                                        : Pace::at_once;

// It guards the whole device. A fault may come while its thread holds it.
inline std::recursive_mutex device_mutex;
using Lock = std::unique_lock<std::recursive_mutex>;

}  // namespace device
