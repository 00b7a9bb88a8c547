// The runtime's handlers of signals, which also run the program's callbacks. They need a thread of
// their own: one may want a lock that the submitting thread holds, or may wait for the program.
#pragma once

#include "work/signal.h"

namespace device {

// A handler that returns true is called again.
void add_handler(Signal &signal, const Condition &condition, std::function<bool(i64)> handler);

// Of the handler that this thread added last, or null if that has become due.
std::shared_ptr<Signal> latest_handled_signal();

bool is_handler_thread();
bool are_handlers_busy();

// Until no handler is due, or the one that runs waits for something itself. So runs repeat, and no
// handler is under way when the runtime tears itself down.
void await_handlers(Lock &lock);

}  // namespace device
