#include "generator/tables/boards_job.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "generator/publish/record.hpp"
#include "generator/search/source_clusters.hpp"
#include "input/numbers.hpp"
#include "puzzles/boards/board_flow.hpp"
#include "puzzles/boards/move_rule.hpp"
#include "schema/tables/set_writer.hpp"

namespace stepbase {
namespace {

// The number changes whenever blocks or their records do, so that old parts are not mixed in.
constexpr std::string_view boards_kind = "boards/1";
constexpr Names<bool, 2> distances_names{"content",
                                         {{{true, "distances"}, {false, "no-distances"}}}};
constexpr std::size_t first_row_record = 2;

// No pair is farther apart: each piece, or each hole, crosses the board at most once.
int most_steps(const BoardSet& set) {
  const Graph cells = set.cells().graph;
  int across = 0;
  for (StateId cell = 0; cell < cells.size(); ++cell) {
    across = std::max(across, std::ranges::max(steps_from(cells, cell)));
  }
  return across * std::min(set.pieces(), set.shape().free_cells() - set.pieces());
}

}  // namespace

BoardsJob::BoardsJob(const BoardSet& set, std::string name, Method method, bool has_distances)
    : index_(set),
      symmetries_(index_),
      name_(std::move(name)),
      method_(method),
      has_distances_(has_distances) {
  require_table_name(name_);
  if (const auto named = BoardSet::named(name_); named && *named != set) {
    throw bad_input("the name {} stands for another set; choose another with --name", name_);
  }
  if (has_distances && long_way() > max_stored_steps) {
    throw bad_input("{} has distances of {} steps, past the limit of {}; use --no-distances", name_,
                    long_way(), max_stored_steps);
  }
}

std::string BoardsJob::key() const {
  return formatted("{} {} {} {} {}", boards_kind, index_.set().rules(), name_of(method_),
                   distances_names.of(has_distances_), name_);
}

std::unique_ptr<Job> BoardsJob::from_key(std::string_view key) {
  if (take_token(key) != boards_kind) return nullptr;
  const Board shape = Board::parse(take_token(key));
  const auto pieces = static_cast<int>(parse_number(take_token(key), "pieces", {0, max_set_cells}));
  const BoardSet set(shape, pieces, parse_move_rule(take_token(key)));
  const Method method = method_names.parse(take_token(key));
  const bool has_distances = distances_names.parse(take_token(key));
  return std::make_unique<BoardsJob>(set, std::string(trimmed(key)), method, has_distances);
}

// The steps from all pieces at the bottom to all at the top, which is near the diameter.
int BoardsJob::long_way() const {
  const auto board = [&](StateId id) { return Board::parse(index_.spell(index_.board_at(id))); };
  BoardFlow flow(index_.cells());
  return flow.steps(board(0), board(index_.size() - 1)).value_or(0);
}

Cost BoardsJob::cost() const {
  const BoardSet& set = index_.set();
  const auto boards = static_cast<double>(set.boards());
  const bool halved = index_.cells().is_dark.has_value();
  const bool is_fast = method_ == Method::fast;
  // Boards that are their own images make for a few more classes than the quotient.
  const double classes = std::min(boards, boards / symmetries_.size() + std::sqrt(boards));
  Cost cost{.states = set.boards(),
            .blocks = std::ceil(classes / lane_count),
            .shared_bytes = BoardSpace::bytes_for(set) + 12 * classes,
            .thread_bytes = boards * (sizeof(Lanes) * (halved && is_fast ? 1 : 2) + 1)};
  const int most = most_steps(set);
  cost.thread_bytes += 2.0 * lane_count * sizeof(Ring) * most * (is_fast ? 1 : 2);
  cost.disk_bytes = cost.blocks * 400;

  // Measured: a block takes this long for each link of the graph.
  const double seconds_per_link = (halved && is_fast ? 1 : 3) * (boards < 1e6 ? 20e-9 : 35e-9);
  const double searches = cost.blocks * (is_fast ? 1 : symmetries_.size());
  cost.core_seconds = searches * seconds_per_link * (2 * static_cast<double>(set.edges()) + boards);
  if (!has_distances_) return cost;

  const auto row_bytes = [&](int diameter) {
    return static_cast<double>(Packing::for_diameter(diameter, halved).row_bytes(set.boards()));
  };
  const int planes = std::min<int>(8, std::bit_width(static_cast<unsigned>(most + 1) >> halved));
  const double block_bytes = std::min<double>(classes, lane_count) * row_bytes(most);
  cost.thread_bytes += boards * (sizeof(Lanes) * planes + 4) + block_bytes * (is_fast ? 1 : 2);
  const double width = std::floor(std::log10(boards)) + 1;
  cost.disk_bytes +=
      1.025 * classes * (row_bytes(long_way()) + 30 + width * long_way()) +
      1.13 * boards * (18 + set.shape().spelling().size() + width * symmetries_.size());
  cost.core_seconds += cost.disk_bytes * (is_fast ? 6e-9 : 60e-9);
  return cost;
}

std::pair<std::string, std::unique_ptr<Job>> BoardsJob::lighter() const {
  if (!has_distances_) return {};
  return {"--no-distances", std::make_unique<BoardsJob>(index_.set(), name_, method_, false)};
}

bool BoardsJob::plan(const Manifest& held, bool force) {
  if (held.dictionary_named(name_) != nullptr) throw name_taken(name_, "a dictionary", false);
  const SetEntry* entry = held.set_named(name_);
  if (entry == nullptr || force) return true;
  if (entry->set != index_.set()) throw name_taken(name_, "the set " + entry->set.rules(), true);
  return has_distances_ && !entry->has_distances;
}

std::vector<std::int64_t> BoardsJob::blocks() {
  if (!classes_) {
    classes_.emplace(index_, symmetries_);
    const std::span<const StateId> all = classes_->least;
    for (std::span<const StateId> left : {all.first(classes_->even), all.subspan(classes_->even)}) {
      for (; !left.empty(); left = left.subspan(sources_.back().size())) {
        sources_.push_back(left.first(std::min(left.size(), lane_count)));
      }
    }
  }
  return all_blocks(sources_.size());
}

void BoardsJob::prepare() {
  if (!has_distances_) {  // stored rows keep the classes' own order
    const std::span<StateId> all = classes_->least;
    cluster_sources(index_, all.first(classes_->even));
    cluster_sources(index_, all.subspan(classes_->even));
  }
  space_.emplace(index_, method_ == Method::fast);
}

Rows BoardsJob::rows() const {
  if (!has_distances_) return Rows::none;
  return index_.cells().is_dark ? Rows::halved : Rows::whole;
}

// Searches from every other board of the classes too, and compares it with its class's least board.
void BoardsJob::check_other_members(std::span<const StateId> sources, const BlockResult& result,
                                    BlockSearch& search) const {
  const Packing packing{result.hex_digits};
  std::vector<StateId> image_of(index_.size());
  for (int symmetry = 1; symmetry < symmetries_.size(); ++symmetry) {
    index_.for_each_board([&](StateId id, Cells cells) {
      image_of[id] = index_.id_of(symmetries_.apply(symmetry, cells));
    });
    std::vector<StateId> images;
    for (const StateId source : sources) images.push_back(image_of[source]);
    const BlockResult other = space_->search(search, images, rows());
    for (std::size_t lane = 0; lane < sources.size(); ++lane) {
      bool agrees = profile_of(other.rings[lane]) == profile_of(result.rings[lane]) &&
                    other.hex_digits == result.hex_digits;
      for (StateId target = 0; has_distances_ && agrees && target < index_.size(); ++target) {
        agrees = packing.value_at(other.rows[lane], image_of[target]) ==
                 packing.value_at(result.rows[lane], target);
      }
      if (agrees) continue;
      throw storage_error(
          "the search from {} disagrees with its class's; test this machine's memory",
          index_.spell(index_.board_at(images[lane])));
    }
  }
}

Block BoardsJob::compute(std::int64_t block, BlockSearch& search) const {
  const std::span<const StateId> sources = sources_[block];
  BlockResult result = space_->search(search, sources, rows());
  if (method_ == Method::full_bfs) check_other_members(sources, result, search);

  PairSummary pairs;
  RecordWriter profiles;
  profiles.put_number(result.hex_digits);
  for (std::size_t lane = 0; lane < sources.size(); ++lane) {
    const Cells source = index_.board_at(sources[lane]);
    const Distribution profile = profile_of(result.rings[lane]);
    profiles.put_distribution(profile);
    pairs.add_source(profile, symmetries_.class_size(source), index_.spell(source),
                     index_.spell(index_.board_at(result.rings[lane].back().first)));
  }
  RecordWriter summary;
  summary.put_pairs(pairs);
  Block records{std::move(summary.bytes)};
  if (has_distances_) records.push_back(std::move(profiles.bytes));
  std::ranges::move(result.rows, std::back_inserter(records));
  return records;
}

Checksum BoardsJob::store_distances(const ReadBlock& read, const SetEntry& entry,
                                    Edition& edition) {
  SetWriter writer(edition.rows(), entry);
  for (const std::int64_t block : blocks()) {
    const std::span<const StateId> sources = sources_[block];
    const Block& records = read(block, all_records);
    if (records.size() != first_row_record + sources.size()) throw malformed_block();
    RecordReader profiles(records[1]);
    const bool is_narrow = profiles.number() == 1 && writer.packing().hex_digits == 2;
    const Packing packing = is_narrow ? Packing{} : writer.packing();
    for (std::size_t lane = 0; lane < sources.size(); ++lane) {
      const std::string& row = records[first_row_record + lane];
      if (row.size() != packing.row_bytes(index_.size())) throw malformed_block();
      is_narrow
          ? writer.put_class(sources[lane], profiles.distribution(), widened(row, index_.size()))
          : writer.put_class(sources[lane], profiles.distribution(), row);
    }
    edition.start_sync();
  }
  writer.put_boards(index_, symmetries_, *classes_);
  return writer.finish();
}

std::string BoardsJob::store(const ReadBlock& read, Edition& edition) {
  edition.remove(name_);
  SetEntry entry{.set = index_.set(),
                 .name = name_,
                 .method = name_of(method_),
                 .has_distances = has_distances_,
                 .id = edition.manifest().unused_id()};
  for (const std::int64_t block : blocks())
    entry.pairs.add(RecordReader(read(block, 1)[0]).pairs());
  put_set(edition.rows(), entry);
  if (has_distances_) entry.distances_digest = store_distances(read, entry, edition);
  edition.manifest().sets.push_back(entry);
  return formatted("{} ({}, diameter {})", name_, counted(index_.size(), "board"),
                   entry.pairs.steps.diameter());
}

}  // namespace stepbase
