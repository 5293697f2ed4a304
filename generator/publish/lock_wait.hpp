#pragma once

#include <string>
#include <thread>
#include <utility>

#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "system/interrupt.hpp"

namespace stepbase {

// How long the generator waits for other programs' queries and transactions on a file.
struct LockWait {
  // Gives what `attempt` returns. While that finds the file locked, it is called again, after a
  // pause in which others have their turn.
  auto for_turn(const auto& attempt) const {
    const Stopwatch waited;
    for (bool has_told = false;; std::this_thread::sleep_for(std::chrono::milliseconds(300))) {
      try {
        return attempt();
      } catch (const CausedError& error) {
        if (error.cause() != Cause::locked || waited.seconds() >= seconds) throw;
      }
      stop_if_interrupted();
      if (std::exchange(has_told, true)) continue;
      note(formatted("waiting up to {} for another program's query or transaction on {}",
                     duration_text(seconds), file));
    }
  }

  std::string file;
  double seconds;
  Notes note;
};

}  // namespace stepbase
