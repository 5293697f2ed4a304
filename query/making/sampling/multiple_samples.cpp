#include <map>

#include "base/activity.hpp"
#include "base/random.hpp"
#include "puzzles/sampling/patience.hpp"
#include "query/making/sampling/sample.hpp"

namespace stepbase {

// It solves the queries in a random order, which makes any first few of one length a uniform draw.
Drawn sample_multiples(Answers& answers, const MultipleChoice& choice, const Sampling& sampling,
                       const std::function<void(const MultipleAnswer&)>& take) {
  const SampleRequest& request = sampling.pairs;
  const std::int64_t ns = choice.ns.size();
  const auto answer = [&](std::int64_t query) {
    const std::optional m = choice.ms ? std::optional(choice.ms->first + query / ns) : std::nullopt;
    return answers.multiples.answer(choice.ns.first + query % ns, m, choice.set);
  };
  const std::uint64_t all = ns * (choice.ms ? choice.ms->size() : 1);
  const std::uint64_t enough = std::min(all, 100'000 + 10 * request.number);  // to know the lengths
  std::map<int, std::vector<std::uint32_t>> by_length;
  Random random(request.seed);
  Shuffle unsolved(all);
  std::uint64_t solved = 0;
  Activity solving("solving multiples", enough);
  ProcessorWatch age;
  Patience patience(request.seconds);
  bool is_cut_short = false;
  for (std::uint64_t found = 0; solved < all && (solved < enough || found < request.number);
       ++solved) {
    is_cut_short = found < request.number ? patience.is_lost() : age.is_past(request.seconds);
    if (is_cut_short) break;
    const std::uint32_t query = unsolved.take(random);
    const std::optional<Multiple> multiple = answer(query).multiple;
    if (solved < enough) solving.advance();
    if (!multiple || !request.steps.contains(multiple->length())) continue;
    by_length[multiple->length()].push_back(query);
    ++found;
    patience.renew();
  }

  // Lengths have gaps, so the draws are spread over those that there are.
  const std::vector lengths(by_length.begin(), by_length.end());
  std::vector<std::uint64_t> counts(lengths.size());
  const int last = static_cast<int>(lengths.size()) - 1;
  const Ranges used_up =
      spread_draws({0, last}, last, request.number, [&](int at, std::uint64_t number) {
        number = std::min(number, lengths[at].second.size() - counts[at]);
        counts[at] += number;
        return number;
      });
  Drawn drawn;
  Ranges served;
  for (int at = 0; at <= last; ++at) {
    for (std::size_t rank = 0; rank < counts[at]; ++rank) take(answer(lengths[at].second[rank]));
    drawn.count += counts[at];
    if (!used_up.contains(at)) served.add({lengths[at].first, lengths[at].first});
  }
  drawn.scarce = served.missing_from(request.steps);
  if (is_cut_short) drawn.given_up = drawn.scarce;
  if (is_cut_short || (solved < all && drawn.scarce.count() > 0)) {
    sampling.note(
        formatted("looked at {} of {} queries; a narrower range of n finds the rare lengths",
                  with_commas(solved), with_commas(all)));
  }
  return drawn;
}

}  // namespace stepbase
