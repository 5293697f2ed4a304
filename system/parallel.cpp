#include "system/parallel.hpp"

#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

#include "base/stop.hpp"
#include "system/interrupt.hpp"

namespace stepbase {

void for_each_in_parallel(std::size_t items, int threads,
                          const std::function<void(std::size_t item, int thread)>& work) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> has_failed = false;
  std::exception_ptr failure;
  const auto serve = [&](int thread) {
    try {
      for (std::size_t item = next++; item < items && !has_failed; item = next++) {
        stop_if_interrupted();
        stop_if_asked();
        work(item, thread);
      }
    } catch (...) {
      if (!has_failed.exchange(true)) failure = std::current_exception();
    }
  };
  std::vector<std::jthread> others;
  for (int thread = 1; thread < threads && others.size() + 1 < items; ++thread) {
    try {
      others.emplace_back([&serve, thread, leader = StopCheck::current()] {
        const StopCheck following(leader);
        serve(thread);
      });
    } catch (const std::system_error&) {
      break;  // the system allows no more threads, and fewer do the same work
    }
  }
  serve(0);
  others.clear();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace stepbase
