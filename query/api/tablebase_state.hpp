// What the files that define Tablebase share.
#pragma once

#include <chrono>
#include <mutex>
#include <thread>

#include "base/stop.hpp"
#include "query/answers/answers.hpp"
#include "query/api/word_chooser.hpp"

namespace stepbase {

// Throws unless it lies within the limits, and is not empty.
Range checked(Interval interval, std::string_view what, Range limits);
Request request_for(Details details);
FullAnswer full_answer(PairAnswer answer, const Rule& rule);
DigitSet digit_set_of(const MultipleRules& rules);

struct Tablebase::State {
  State(const std::optional<std::string>& path, TablebaseOptions chosen);

  static Error stopped() { return {Error::Kind::stopped, "the call was stopped"}; }

  // Runs the work in its turn, and gives what it returns.
  template <typename Work>
  auto call(Work work) {
    try {
      const StopCheck check(options.should_stop);
      std::unique_lock lock(turn, std::defer_lock);
      if (options.should_stop) {
        for (; !lock.try_lock(); std::this_thread::sleep_for(std::chrono::microseconds(100))) {
          stop_if_asked();
        }
      } else {
        lock.lock();
      }
      return work();
    } catch (const Stopped&) {
      throw stopped();
    }
  }
  // The same, on the tables that the file holds now.
  template <typename Work>
  auto call_on_latest(Work work) {
    return call([&] {
      answers.tables.refresh();
      return answers.tables.reading(work);
    });
  }

  // None if neither is given.
  std::optional<Rule> rule_given(const BoardRules& rules);
  Rule rule_of(const BoardRules& rules) { return rule_given(rules).value_or(MoveRule::slide); }
  FullAnswer board(std::string_view source, std::optional<std::string_view> target,
                   const Rule& rule, Details details);

  const TablebaseOptions options;
  std::mutex turn;
  Answers answers;
  WordChooser words{answers.dictionaries};
};

}  // namespace stepbase
