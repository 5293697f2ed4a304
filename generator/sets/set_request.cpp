#include "generator/sets/set_request.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "generator/sets/boards_job.hpp"

namespace stepbase {
namespace {

constexpr Names<bool, 2> distances_names{"content",
                                         {{{true, "distances"}, {false, "no-distances"}}}};

}  // namespace

SetRequest SetRequest::from_key(std::string_view after_tag) {
  const Board shape = Board::parse(take_token(after_tag));
  const auto pieces =
      static_cast<int>(parse_number(take_token(after_tag), "pieces", {0, max_set_cells}));
  const BoardSet set(shape, pieces, Rule::from_key(take_token(after_tag)));
  const Method method = method_names.parse(take_token(after_tag));
  const bool has_distances = distances_names.parse(take_token(after_tag));
  return {set, std::string(trimmed(after_tag)), method, has_distances};
}

std::string SetRequest::key() const {
  return formatted("{} {} {} {} {}", tag, set.rules(), name_of(method),
                   distances_names.of(has_distances), name);
}

void SetRequest::require_name() const {
  require_table_name(name);
  if (const auto named = BoardSet::named(name); named && *named != set) {
    throw bad_input("the name {} stands for another set; choose another with --name", name);
  }
}

Job::Remainder SetRequest::remainder(std::unique_ptr<Job> job, const Manifest& held,
                                     bool force) const {
  const auto* stored = held_as<SetEntry>(held, name);
  if (stored == nullptr) return {std::move(job)};
  if (stored->set != set) return {std::move(job), "the set " + stored->set.rules()};
  if (!force && (stored->has_distances || !has_distances)) return {};
  if (has_distances || !stored->has_distances) return {std::move(job)};
  return {.job = std::make_unique<BoardsJob>(SetRequest{set, name, method, true}),
          .remark = "it has its distances, so they are redone too; drop it to be rid of them"};
}

SetEntry SetRequest::begin_entry(Edition& edition) const {
  return {.set = set,
          .name = name,
          .method = name_of(method),
          .has_distances = has_distances,
          .id = edition.make_room_for(name)};
}

std::string finish_entry(const SetEntry& entry, Edition& edition) {
  edition.manifest().put(entry);
  return formatted("{} ({}, diameter {})", entry.name, counted(entry.set.boards(), "board"),
                   entry.pairs.steps.diameter());
}

}  // namespace stepbase
