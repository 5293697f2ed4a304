// stepbase_board_distances: the rows of the view board_distances, through the checked reader.
//
//   SELECT steps FROM stepbase_board_distances WHERE source = '1100/0000' AND target = '0000/0011';
//   SELECT source, target FROM stepbase_board_distances WHERE steps = 20;
#include <algorithm>
#include <array>

#include "query/sql/virtual_table.hpp"

namespace stepbase {
namespace {

constexpr std::array<Column, 4> distances_columns{{{"set_name TEXT", Column::Use::key},
                                                   {"source TEXT", Column::Use::board},
                                                   {"target TEXT", Column::Use::board},
                                                   {"steps INTEGER", Column::Use::bounds}}};

// The conditions of a scan.
struct WantedPairs {
  enum Place { set_name_at, source_at, target_at, steps_at };

  static int weight_of(const Condition& end) {
    return end.is_given ? 2 : (end.has_filters ? 1 : 0);
  }

  explicit WantedPairs(const Conditions& conditions)
      : name(conditions[set_name_at]),
        steps(conditions[steps_at]),
        is_around_targets(weight_of(conditions[target_at]) > weight_of(conditions[source_at])),
        centres(conditions[is_around_targets ? target_at : source_at]) {
    try {
      if (conditions[source_at].is_given) source = Board::parse(conditions[source_at].text);
      if (conditions[target_at].is_given) target = Board::parse(conditions[target_at].text);
    } catch (const Error&) {
      names_no_board = true;
    }
  }

  [[nodiscard]] bool has_steps(int value) const {
    return value == unreached ? steps.allows_null : steps.numbers.contains(value);
  }

  // How many of a source's or a set's pairs have such steps.
  [[nodiscard]] std::uint64_t count_in(const Distribution& found, std::uint64_t all_pairs) const {
    std::uint64_t count = 0;
    for (const Distribution::Bar bar : found.bars(all_pairs)) {
      count += has_steps(bar.steps) ? bar.pairs : 0;
    }
    return count;
  }

  [[nodiscard]] bool may_be_in(const SetEntry& entry) const {
    return entry.has_distances && !names_no_board && (!name.is_given || name.text == entry.name) &&
           (!source || entry.set.contains(*source)) && (!target || entry.set.contains(*target));
  }

  Condition name;
  Condition steps;
  bool is_around_targets;  // as more is known of them than of the sources
  Condition centres;       // those of the two
  std::optional<Board> source;
  std::optional<Board> target;
  bool names_no_board = false;
};

// The wanted pairs of one set, a star at a time: one board, and the wanted boards around it. A
// given source or target has the one star, and under a filter each board that passes has one.
// Otherwise each class's least board has, and its images under the symmetries are the other
// members' stars. A profile may rule a star out unread.
class SetPairs {
 public:
  struct Pair {
    Cells source;
    Cells target;
    int steps;
  };

  SetPairs(SetReader& table, const WantedPairs& wanted) : table_(table), wanted_(wanted) {
    if (!wanted.source && !wanted.target) return;
    next_board_ = table.index().size();
    centre_ = table.index().cells_of(wanted.source ? *wanted.source : *wanted.target);
    symmetries_ = {0};
    if (!wanted.source || !wanted.target) {
      if (!wanted.steps.is_given || has_wanted_steps()) read_star();
      return;
    }
    const Cells target = table.index().cells_of(*wanted.target);
    star_ = {{target, table.steps(centre_, target).value_or(unreached)}};
  }

  std::optional<Pair> next() {
    while (given_ == star_.size() * symmetries_.size()) {
      if (!go_to_next_star()) return std::nullopt;
    }
    const int symmetry = symmetries_[given_ / star_.size()];
    const Ray ray = star_[given_++ % star_.size()];
    const Cells centre = table_.symmetries().apply(symmetry, centre_);
    const Cells end = table_.symmetries().apply(symmetry, ray.end);
    // Moves can be undone, so a target's row serves as its column.
    return wanted_.is_around_targets ? Pair{end, centre, ray.steps} : Pair{centre, end, ray.steps};
  }

 private:
  struct Ray {
    Cells end;
    int steps;
  };

  bool has_wanted_steps() {
    const StateId least = table_.index().id_of(table_.symmetries().least(centre_).cells);
    return wanted_.count_in(table_.profile(least), table_.index().size()) > 0;
  }

  void read_star() {
    const std::vector<int> steps = table_.steps_from(centre_);
    star_.clear();
    table_.index().for_each_board([&](StateId id, Cells cells) {
      if (wanted_.has_steps(steps[id])) star_.push_back({cells, steps[id]});
    });
  }

  bool go_to_next_star() {
    const BoardIndex& index = table_.index();
    while (next_board_ < index.size()) {
      centre_ = index.board_at(next_board_++);
      const bool is_filtered = wanted_.centres.has_filters;
      if (is_filtered ? !wanted_.centres.admits(index.spell(centre_))
                      : table_.symmetries().least(centre_).symmetry != 0) {
        continue;
      }
      if (!has_wanted_steps()) continue;
      read_star();
      symmetries_ = is_filtered ? std::vector{0} : one_for_each_member();
      given_ = 0;
      return true;
    }
    return false;
  }

  [[nodiscard]] std::vector<int> one_for_each_member() const {
    std::vector<int> chosen;
    std::vector<Cells> members;
    for (int symmetry = 0; symmetry < table_.symmetries().size(); ++symmetry) {
      const Cells member = table_.symmetries().apply(symmetry, centre_);
      if (std::ranges::count(members, member) > 0) continue;
      members.push_back(member);
      chosen.push_back(symmetry);
    }
    return chosen;
  }

  SetReader& table_;
  const WantedPairs& wanted_;
  StateId next_board_ = 0;
  Cells centre_ = 0;
  std::vector<Ray> star_;
  std::vector<int> symmetries_;
  std::size_t given_ = 0;  // of the star's pairs, under all the symmetries
};

class DistancesScan final : public Scan {
 public:
  explicit DistancesScan(SqlState& state) : state_(state) { state.answers().tables.refresh(); }

  void start(const Conditions& conditions) override {
    pairs_.reset();
    wanted_.emplace(conditions);
    sets_.clear();
    next_set_ = 0;

    Answers& answers = state_.answers();
    std::uint64_t first_row = 0;
    std::uint64_t rows = 0;
    for (const SetEntry* entry : answers.tables.manifest().all<SetEntry>()) {
      const std::uint64_t all_pairs =
          entry->has_distances ? entry->set.boards() * entry->set.boards() : 0;
      if (wanted_->may_be_in(*entry)) {
        sets_.push_back({answers.tables.reader_of(*entry), first_row});
        if (!wanted_->centres.is_given) rows += rows_in(*sets_.back().table);
      }
      first_row += all_pairs;
    }
    announce(rows);
  }

  bool next() override {
    while (!pairs_ || !(pair_ = pairs_->next())) {
      if (next_set_ == sets_.size()) return false;
      ++next_set_;
      pairs_.emplace(table(), *wanted_);
    }
    return true;
  }

  Value column(int column) override {
    if (column == WantedPairs::set_name_at) return table().entry().name;
    if (column == WantedPairs::steps_at) return pair_->steps == unreached ? Value() : pair_->steps;
    return spelling_ = table().index().spell(column == WantedPairs::source_at ? pair_->source
                                                                              : pair_->target);
  }

  std::int64_t row_id() override {
    const BoardIndex& index = table().index();
    return static_cast<std::int64_t>(sets_[next_set_ - 1].first_row +
                                     std::uint64_t{index.id_of(pair_->source)} * index.size() +
                                     index.id_of(pair_->target));
  }

 private:
  struct Set {
    std::shared_ptr<SetReader> table;
    std::uint64_t first_row;  // among those of all sets
  };

  SetReader& table() { return *sets_[next_set_ - 1].table; }

  // Under a filter, its boards are taken to have their share of each distance.
  [[nodiscard]] std::uint64_t rows_in(const SetReader& table) const {
    const BoardIndex& index = table.index();
    const std::uint64_t boards = index.size();
    const std::uint64_t rows = wanted_->count_in(table.entry().pairs.steps, boards * boards);
    if (!wanted_->centres.has_filters) return rows;
    std::uint64_t centres = 0;
    index.for_each_board([&](StateId /*id*/, Cells cells) {
      centres += wanted_->centres.admits(index.spell(cells)) ? 1 : 0;
    });
    return rows / boards * centres;
  }

  // A bound or a filter makes for no full scan, unless it leaves more than a second's worth of
  // rows.
  void announce(std::uint64_t rows) {
    const std::uint64_t least =
        wanted_->steps.is_given || wanted_->centres.has_filters ? 5'000'000 : 1;
    if (rows < least || std::exchange(has_announced_, true)) return;
    state_.note(
        formatted("board_distances: reading {}; to read fewer, bound steps, or give source or "
                  "target by =, IN, GLOB or a join with `boards`",
                  counted(rows, "row")));
  }

  SqlState& state_;
  std::optional<WantedPairs> wanted_;
  std::vector<Set> sets_;
  std::size_t next_set_ = 0;
  std::optional<SetPairs> pairs_;
  std::optional<SetPairs::Pair> pair_;
  std::string spelling_;
  bool has_announced_ = false;
};

class DistancesTable final : public VirtualTable {
 public:
  [[nodiscard]] std::span<const Column> columns() const override { return distances_columns; }

  // The costs lie far apart whatever the sets' sizes, so that a join always hands over the boards
  // that it knows.
  [[nodiscard]] Estimate estimate(const Conditions& conditions) const override {
    const bool has_source = conditions[WantedPairs::source_at].is_given;
    const bool has_target = conditions[WantedPairs::target_at].is_given;
    if (has_source && has_target) return {1, 1};
    const double share = (conditions[WantedPairs::steps_at].is_given ? 0.01 : 1) *
                         (conditions[WantedPairs::set_name_at].is_given ? 0.5 : 1);
    if (has_source || has_target) return {1e9 * share, static_cast<std::int64_t>(1e4 * share)};
    if (conditions[WantedPairs::source_at].has_filters ||
        conditions[WantedPairs::target_at].has_filters) {
      return {1e21 * share, static_cast<std::int64_t>(1e6 * share)};
    }
    return {1e24 * share, static_cast<std::int64_t>(1e8 * share)};
  }

  std::unique_ptr<Scan> open(SqlState& state) override {
    return std::make_unique<DistancesScan>(state);
  }
};

}  // namespace

std::unique_ptr<VirtualTable> board_distances_table() { return std::make_unique<DistancesTable>(); }

}  // namespace stepbase
