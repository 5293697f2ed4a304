#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "puzzles/ladders/dictionary.hpp"
#include "puzzles/sampling/profiles.hpp"
#include "puzzles/sampling/sampler.hpp"

namespace stepbase {

// The pairs of a dictionary, for sampling. Its words are numbered through all the chosen lengths.
class LadderPairs final : public PairSpace {
 public:
  struct Options {
    std::vector<int> lengths;
    PairFilter wanted{};
    // If there is one, it is the source of all pairs, and need not pass the two tests below.
    std::optional<State> hub{};
    // Keeps the pairs for which some shortest ladder uses only the dictionary's familiar words.
    bool only_familiar = false;
    // Keeps the pairs whose two words both pass.
    std::function<bool(const std::string& word)> may_end = [](const std::string& /*word*/) {
      return true;
    };
  };

  // The dictionary must outlive it.
  LadderPairs(Dictionary& dictionary, const Options& options);

  [[nodiscard]] const State& word(StateId number) const;

  std::vector<std::uint64_t> bounds() override;
  const Distribution& profile(StateId source, Range steps) override;
  std::vector<StateId> targets(StateId source, int steps) override;

 private:
  struct Length {
    StateId first;  // the number of its first word
    const WordGraph* words;
    PathFilter filter;
    std::unique_ptr<Profiles> profiles{};
  };

  [[nodiscard]] const Length& length_of_word(StateId word) const;
  const std::vector<int>& steps_from_word(StateId source);

  PairFilter wanted_;
  LadderMoves moves_;
  std::optional<StateId> hub_;
  std::vector<Length> lengths_;
  std::vector<bool> may_end_;  // by word
  std::optional<StateId> last_source_;
  std::vector<int> last_steps_;
};

}  // namespace stepbase
