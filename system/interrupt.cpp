#include "system/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace stepbase {
namespace {

std::atomic<int> signal_received = 0;

void note_signal(int signal) { signal_received = signal; }

}  // namespace

void defer_interrupts() {
  struct sigaction action {};
  action.sa_handler = note_signal;
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
}

void stop_if_interrupted() {
  if (const int signal = signal_received; signal != 0) throw Interrupted{signal};
}

}  // namespace stepbase
