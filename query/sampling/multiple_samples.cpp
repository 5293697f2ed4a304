#include <map>

#include "base/activity.hpp"
#include "base/random.hpp"
#include "query/sampling/sample.hpp"

namespace stepbase {
namespace {

// Solves the queries in a random order, and only until it has one of the length that is asked for.
class QueriesByLength {
 public:
  QueriesByLength(Answers& answers, const MultipleChoice& choice, const SampleRequest& request)
      : answers_(answers),
        choice_(choice),
        lengths_(request.steps),
        random_(request.seed),
        unsolved_(choice.ns.size() * (choice.ms ? choice.ms->size() : 1)) {}

  // No answer in the range is longer. A wide range has lengths that few have, so all are solved.
  int longest() {
    constexpr int wide = 50;
    if (lengths_.size() <= wide) return lengths_.last;
    while (!unsolved_.is_empty()) solve_one();
    return solved_.empty() ? 0 : solved_.rbegin()->first;
  }

  std::optional<std::uint32_t> draw(int length) {
    while (!solved_.contains(length) && !unsolved_.is_empty()) solve_one();
    const auto found = solved_.find(length);
    if (found == solved_.end()) return std::nullopt;
    const std::uint32_t query = found->second.back();
    found->second.pop_back();
    if (found->second.empty()) solved_.erase(found);
    return query;
  }

  MultipleAnswer answer(std::uint32_t query) {
    const std::int64_t ns = choice_.ns.size();
    const std::optional m =
        choice_.ms ? std::optional(choice_.ms->first + query / ns) : std::nullopt;
    return answers_.multiple(choice_.ns.first + query % ns, m, choice_.set);
  }

 private:
  void solve_one() {
    const std::uint32_t query = unsolved_.take(random_);
    const std::optional<Multiple> multiple = answer(query).multiple;
    if (multiple && lengths_.contains(multiple->length())) {
      solved_[multiple->length()].push_back(query);
    }
  }

  Answers& answers_;
  const MultipleChoice& choice_;
  Range lengths_;
  Random random_;
  Shuffle unsolved_;
  std::map<int, std::vector<std::uint32_t>> solved_;  // by length, and not yet drawn
};

}  // namespace

Drawn sample_multiples(Answers& answers, const MultipleChoice& choice, const SampleRequest& request,
                       const std::function<void(const MultipleAnswer&)>& take) {
  const Activity drawing("drawing multiples");
  QueriesByLength queries(answers, choice, request);
  std::multimap<int, std::uint32_t> drawn;  // by length
  const Ranges scarce = spread_draws(
      request.steps, queries.longest(), request.number, [&](int length, std::uint64_t number) {
        const std::size_t before = drawn.size();
        for (std::optional<std::uint32_t> query;
             drawn.size() < before + number && (query = queries.draw(length));) {
          drawn.emplace(length, *query);
        }
        return drawn.size() - before;
      });
  for (const auto& query : drawn) take(queries.answer(query.second));
  return {drawn.size(), scarce};
}

}  // namespace stepbase
