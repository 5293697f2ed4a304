#pragma once

#include <functional>
#include <optional>
#include <string>

#include "query/making/sampling/sample.hpp"

namespace stepbase {

// The options that say which boards to draw. With none, they are those of 4x4-8.
struct BoardChoice {
  std::optional<std::string> set{};  // or a stored goal
  std::optional<std::string> target{};
  std::optional<std::string> like{};
  std::optional<Board> size{};  // of new layouts
  std::optional<Range> walls{};
  std::optional<Rule> rule{};
};

// Works out what a choice means, and throws if it means nothing. The answers and the sampling must
// outlive it.
class BoardSampler {
 public:
  BoardSampler(Answers& answers, const BoardChoice& choice, const Sampling& sampling);

  // A board of the size, walls and kinds that it draws, and their rule.
  [[nodiscard]] const Goal& example() const { return *example_; }
  [[nodiscard]] bool has_layouts() const { return has_layouts_; }  // blocks, cars or wildcards

  [[nodiscard]] Drawn draw(const TakeAnswer& take) const { return draw_(take); }

 private:
  void choose_layouts(const BoardChoice& choice, const LayoutEntry* stored);
  void choose_boards(const BoardChoice& choice);
  [[nodiscard]] std::optional<Goal> goal_of(const BoardChoice& choice) const;
  [[nodiscard]] BoardSet set_of(const BoardChoice& choice) const;
  void require_own_rule(const BoardChoice& choice, const Goal& stored) const;
  [[nodiscard]] std::string option(std::string_view name, std::string_view value = "") const {
    return sampling_.option(name, value);
  }

  Answers& answers_;
  const Sampling& sampling_;
  std::optional<Goal> example_;
  bool has_layouts_ = false;
  std::function<Drawn(const TakeAnswer&)> draw_;
};

}  // namespace stepbase
