// Ctrl-C and SIGTERM as an exception, so that finished work is saved and locks are let go.
#pragma once

namespace stepbase {

struct Interrupted {
  int signal;
};

// From now on the first such signal only sets a flag. A second one ends the process at once.
void defer_interrupts();
// Throws Interrupted if the flag is set. Safe to call from any thread.
void stop_if_interrupted();

}  // namespace stepbase
