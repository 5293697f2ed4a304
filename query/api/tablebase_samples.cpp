#include "puzzles/ladders/word.hpp"
#include "query/api/tablebase_state.hpp"
#include "query/making/sampling/board_sampler.hpp"

namespace stepbase {
namespace {

std::string member_text(std::string_view name, std::string_view value) {
  std::string member(name);
  std::ranges::replace(member, '-', '_');
  return value.empty() ? formatted("`{}`", member) : formatted("`{}={}`", member, value);
}

// The notes must outlive it.
Sampling sampling_for(const SampleOptions& options, double seconds,
                      std::vector<std::string>& notes) {
  Sampling sampling{.extras = request_for(options.details),
                    .note = [&notes](const std::string& note) { notes.push_back(note); },
                    .option = member_text};
  sampling.pairs = {
      .steps = checked(options.steps, "steps", any_steps),
      .number = static_cast<std::uint64_t>(
          checked({options.number, options.number}, "the number", {1, max_sample_pairs}).first),
      .seed = static_cast<std::uint64_t>(options.seed),
      .no_repeats = options.no_repeats,
      .only_farthest = options.farthest,
      .seconds = seconds};
  if (options.solutions) {
    sampling.wanted.solutions = checked(*options.solutions, "solutions", any_solutions);
  }
  if (options.detour) sampling.wanted.detour = checked(*options.detour, "the detour", any_steps);
  return sampling;
}

void note_shortfall(const Drawn& drawn, const Sampling& sampling, std::string_view unit) {
  if (const std::optional<std::string> shortfall = shortfall_of(drawn, sampling, unit)) {
    sampling.note(*shortfall);
  }
}

TakeAnswer adding_to(Sample<FullAnswer>& sample, const Rule& rule, bool has_detours) {
  return [&sample, rule, has_detours](const PairAnswer& answer) {
    sample.items.push_back(full_answer(answer, rule));
    if (has_detours) sample.items.back().detour = answer.detour;
  };
}

}  // namespace

Sample<FullAnswer> Tablebase::sample_boards(const SampleOptions& options,
                                            const BoardsToSample& boards,
                                            const BoardRules& rules) const {
  return state_->call_on_latest([&] {
    Sample<FullAnswer> sample;
    Sampling sampling = sampling_for(options, state_->options.seconds, sample.notes);
    sampling.wanted.no_mirrors = boards.no_mirrors;
    BoardChoice choice{.set = boards.set,
                       .target = boards.target,
                       .like = boards.like,
                       .rule = state_->rule_given(rules)};
    if (boards.size) choice.size = Board(boards.size->first, boards.size->second);
    if (boards.walls) choice.walls = checked(*boards.walls, "walls", {0, 64});
    const BoardSampler sampler(state_->answers, choice, sampling);
    note_shortfall(sampler.draw(adding_to(sample, sampler.example().rule, !sampler.has_layouts())),
                   sampling, "steps");
    return sample;
  });
}

Sample<FullAnswer> Tablebase::sample_ladders(const SampleOptions& options,
                                             const LaddersToSample& ladders,
                                             const LadderRules& rules) const {
  return state_->call_on_latest([&] {
    Sample<FullAnswer> sample;
    const Sampling sampling = sampling_for(options, state_->options.seconds, sample.notes);
    Dictionary& dictionary = state_->words.choose(rules);
    LadderChoice choice{.lengths = {1, max_word_letters}, .only_familiar = !rules.familiar.empty()};
    if (ladders.length) choice.lengths = checked(*ladders.length, "the length", choice.lengths);
    if (ladders.target) choice.target = dictionary.spell(*ladders.target);
    if (ladders.ends) choice.ends = word_list_of(*ladders.ends, dictionary.language());
    note_shortfall(stepbase::sample_ladders(dictionary, choice, sampling,
                                            adding_to(sample, MoveRule::slide, true)),
                   sampling, "steps");
    return sample;
  });
}

Sample<FoundMultiple> Tablebase::sample_multiples(const SampleOptions& options,
                                                  const MultiplesToSample& multiples,
                                                  const MultipleRules& rules) const {
  if (options.farthest || options.solutions || options.detour || options.no_repeats) {
    throw bad_input("a sample of multiples has only a length, a number and a seed");
  }
  return state_->call_on_latest([&] {
    Sample<FoundMultiple> sample;
    const Sampling sampling = sampling_for(options, state_->options.seconds, sample.notes);
    MultipleChoice choice{checked(multiples.n, "n", {1, max_n}), std::nullopt, digit_set_of(rules)};
    if (multiples.m || choice.set == DigitSet()) {
      choice.ms = checked(multiples.m.value_or(Interval{1, max_m}), "m", {1, max_m});
    }
    const auto take = [&](const MultipleAnswer& answer) {
      sample.items.push_back({answer.n, answer.m, answer.multiple->spelling()});
    };
    note_shortfall(stepbase::sample_multiples(state_->answers, choice, sampling, take), sampling,
                   "digits");
    return sample;
  });
}

}  // namespace stepbase
