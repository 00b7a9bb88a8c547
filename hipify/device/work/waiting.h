// The host's waits, which are what makes late work run.
#pragma once

#include <chrono>

#include "work/signal.h"

namespace device {

// Does all that can be done to make the signal drop. With `whole_device`, all the other work of the
// same device runs too.
void demand(Signal &signal, bool whole_device = false);

void wait_for(Lock &lock, Signal &signal, const Condition &condition,
              std::chrono::nanoseconds timeout, bool whole_device);

// For the handler that this thread added last. Says whether any handler got to run.
bool demand_latest_handler(Lock &lock, bool whole_device);

// Runs what is due, and lets the runtime hear of it.
void advance(Lock &lock);
void finish_all_work(Lock &lock);

// A thread for what no call of the host's brings about: it resumes paused kernels, finds their
// deadlocks, and runs late work for a host that watches memory in place of waiting.
void start_watchdog();

}  // namespace device
