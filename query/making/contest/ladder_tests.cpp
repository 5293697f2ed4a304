#include "query/making/contest/ladder_tests.hpp"

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/output/json.hpp"

namespace stepbase {
namespace {

bool is_a_to_z(const State& word) {
  return std::ranges::all_of(word, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

WordList words_of_a_to_z(Dictionary& dictionary, Range lengths) {
  WordList list;
  for (const int length : dictionary.lengths()) {
    if (!lengths.contains(length)) continue;
    for (const State& word : dictionary.ladders(length).words().words()) {
      if (is_a_to_z(word)) list.add(word, length);
    }
  }
  return list;
}

}  // namespace

LadderTests::LadderTests(Judge judge, Dictionary& dictionary, Range asked, std::uint64_t seed)
    : judge_(judge),
      letters_(judge == Judge::programmers ? Range{3, 10} : Range{1, 10}),
      words_(judge == Judge::programmers ? Range{3, 50} : Range{1, 5000}),
      lengths_(asked.shared_with(letters_).size() > 0 ? asked.shared_with(letters_) : asked),
      all_(dictionary),
      usable_(dictionary.name(), words_of_a_to_z(dictionary, lengths_)),
      seed_(seed),
      random_(seed) {
  usable_.prefer(dictionary.familiar());
}

bool LadderTests::is_usable(const std::vector<State>& ladder) const {
  return std::ranges::all_of(ladder, is_a_to_z) && lengths_.contains(length_of(ladder[0]));
}

Drawn LadderTests::draw(const LadderChoice& choice, const Sampling& sampling,
                        std::vector<PairAnswer>& ladders) {
  const auto draw_from = [&](Dictionary& words, std::vector<PairAnswer>& into) {
    return sample_ladders(words, choice, sampling,
                          [&](const PairAnswer& ladder) { into.push_back(ladder); });
  };
  // The whole list comes first, so that a seed gives the pairs that it gives with no judge.
  Drawn drawn = draw_from(all_, ladders);
  const auto is_forbidden = [&](const PairAnswer& ladder) { return !is_usable(ladder.path); };
  if (std::ranges::none_of(ladders, is_forbidden) ||
      (choice.target && !is_usable({*choice.target}))) {
    return drawn;
  }
  std::vector<PairAnswer> spare;
  draw_from(usable_, spare);
  std::set<std::vector<State>> taken;  // pairs, and with `no_repeats` single words
  for (const PairAnswer& ladder : ladders) {
    taken.insert(std::vector{ladder.source, ladder.target});
    if (sampling.pairs.no_repeats && !choice.target) {
      taken.insert({std::vector{ladder.source}, std::vector{ladder.target}});
    }
  }
  std::multimap<int, PairAnswer> by_steps;
  for (PairAnswer& other : spare) {
    if (taken.contains({other.source, other.target}) || taken.contains({other.source}) ||
        taken.contains({other.target})) {
      continue;
    }
    by_steps.emplace(*other.steps, std::move(other));
  }
  std::uint64_t replaced = 0;
  for (PairAnswer& ladder : ladders) {
    if (!is_forbidden(ladder) || by_steps.empty()) continue;
    const auto near = by_steps.lower_bound(*ladder.steps);
    ladder = std::move(by_steps.extract(near == by_steps.end() ? std::prev(near) : near).mapped());
    ++replaced;
  }
  std::ranges::stable_sort(ladders, {}, &PairAnswer::steps);
  if (replaced > 0) {
    sampling.note(formatted(
        "replaced {} with words that {} forbids; the new ones' steps are among the words of a to z",
        counted(replaced, "ladder"), judge_names.of(judge_)));
  }
  return drawn;
}

const WordGraph& LadderTests::words_for(const std::vector<State>& ladder) {
  return (is_usable(ladder) ? usable_ : all_).ladders(length_of(ladder[0])).words();
}

// It grows by neighbours while there are any. A long list is never taken whole, so that tests
// differ.
std::vector<State> LadderTests::list_around(const std::vector<State>& ladder,
                                            const std::set<State>& left_out, Random& random) {
  constexpr std::size_t short_list = 50;
  const WordGraph& graph = words_for(ladder);
  const std::size_t size =
      std::min<std::size_t>(words_.last, std::max<std::size_t>(short_list, graph.size() / 4 * 3));
  std::vector<State> list;
  std::vector<bool> is_met(graph.size());
  std::vector<StateId> waiting;
  const auto meet = [&](StateId word) {
    if (!is_met[word]) waiting.push_back(word);
    is_met[word] = true;
  };
  const auto take = [&](const State& word) {
    if (!left_out.contains(word)) list.push_back(word);
    std::ranges::for_each(graph.neighbours(word), meet);
  };
  for (const State& word : ladder) is_met[*graph.find(word)] = true;
  std::ranges::for_each(ladder, take);
  for (Shuffle any(graph.size()); list.size() < size && !(waiting.empty() && any.is_empty());) {
    if (waiting.empty()) {
      meet(any.take(random));
      continue;
    }
    std::swap(waiting[random.below(waiting.size())], waiting.back());
    const StateId word = waiting.back();
    waiting.pop_back();
    take(graph.words()[word]);
  }
  std::ranges::sort(list);
  return list;
}

JudgeTest LadderTests::test_of(const State& source, const State& target,
                               const std::vector<State>& list) const {
  Ladders ladders(list, length_of(source));
  const std::optional<int> steps = LadderPuzzle(ladders, target).steps(source);
  JudgeTest test{formatted("{}\n{}\n{}\n", json_text(source), json_text(target), json_text(list)),
                 judge_output(judge_, steps)};
  if (source == target) test.breach = "two different words";
  if (!words_.contains(std::ssize(list))) {
    test.breach = formatted("lists of {} to {} words", words_.first, words_.last);
  }
  if (!letters_.contains(length_of(source))) {
    test.breach = formatted("words of {} to {} letters", letters_.first, letters_.last);
  }
  if (!is_a_to_z(source) || !std::ranges::all_of(list, is_a_to_z)) {
    test.breach = "the letters a to z";
  }
  return test;
}

JudgeTest LadderTests::test_of(const PairAnswer& ladder) {
  // The first word need not be listed, so it gives way if the ladder only just fits.
  const bool is_tight = std::ssize(ladder.path) > words_.last;
  return test_of(
      ladder.source, ladder.target,
      list_around(ladder.path, is_tight ? std::set{ladder.source} : std::set<State>(), random_));
}

std::vector<JudgeTest> LadderTests::edge_cases() {
  std::vector<PairAnswer> drawn;
  draw({.lengths = lengths_}, {{.steps = {2, 6}, .seed = seed_}}, drawn);
  if (drawn.empty()) {
    throw bad_input("edge cases need a ladder of two steps, and the list {} has none", all_.name());
  }
  const std::vector<State>& ladder = drawn[0].path;
  const State& source = ladder.front();
  const State& target = ladder.back();
  std::set<State> beside_target;
  const WordGraph& graph = words_for(ladder);
  for (const StateId word : graph.neighbours(target)) beside_target.insert(graph.words()[word]);

  std::vector<JudgeTest> tests;
  Random random(seed_);  // its own, so that the other tests are the same without these
  const auto add = [&](const State& last, const std::set<State>& left_out, const char* edge) {
    tests.emplace_back(test_of(source, last, list_around(ladder, left_out, random))).edge = edge;
  };
  add(target, {source}, "the first word is not listed");
  add(target, {target}, "the last word is not listed");
  add(target, beside_target, "both are listed, but there is no ladder");
  add(ladder[1], {source, ladder[1]}, "one letter differs, but the last word is not listed");
  return tests;
}

}  // namespace stepbase
