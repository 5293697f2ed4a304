#include "generator/sets/boards_work.hpp"

#include <algorithm>

#include "generator/publish/record.hpp"
#include "generator/sets/board_space.hpp"
#include "generator/sets/source_clusters.hpp"
#include "schema/tables/sets/set_writer.hpp"

namespace stepbase {
namespace {

constexpr std::size_t first_row_record = 2;

// Each block's sources: runs of the classes of one parity.
std::vector<std::span<const StateId>> runs_of(const BoardClasses& classes) {
  std::vector<std::span<const StateId>> runs;
  const std::span<const StateId> all = classes.least;
  for (std::span<const StateId> left : {all.first(classes.even), all.subspan(classes.even)}) {
    for (; !left.empty(); left = left.subspan(runs.back().size())) {
      runs.push_back(left.first(std::min(left.size(), lane_count)));
    }
  }
  return runs;
}

// Close sources are searched faster, but stored rows keep the classes' own order.
BoardClasses in_search_order(const SetSpec& spec, BoardClasses classes) {
  if (spec.has_distances) return classes;
  const std::span<StateId> all = classes.least;
  cluster_sources(spec.index, all.first(classes.even));
  cluster_sources(spec.index, all.subspan(classes.even));
  return classes;
}

// What a set's solvers share.
class SetSearch {
 public:
  SetSearch(const SetSpec& spec, const BoardClasses& classes)
      : spec_(spec),
        classes_(in_search_order(spec, classes)),
        sources_(runs_of(classes_)),
        space_(spec.index, spec.method == Method::fast) {}

  Block solve(std::int64_t block, BlockSearch& search) const;

 private:
  [[nodiscard]] Rows rows() const {
    if (!spec_.has_distances) return Rows::none;
    return spec_.index.cells().is_dark ? Rows::halved : Rows::whole;
  }
  void check_other_members(std::span<const StateId> sources, const BlockResult& result,
                           BlockSearch& search) const;

  const SetSpec& spec_;
  const BoardClasses classes_;
  const std::vector<std::span<const StateId>> sources_;  // by block
  const BoardSpace space_;
};

// Searches from every other board of the classes too, and compares it with its class's least board.
void SetSearch::check_other_members(std::span<const StateId> sources, const BlockResult& result,
                                    BlockSearch& search) const {
  const Packing packing{result.hex_digits};
  std::vector<StateId> image_of(spec_.index.size());
  for (int symmetry = 1; symmetry < spec_.symmetries.size(); ++symmetry) {
    spec_.index.for_each_board([&](StateId id, Cells cells) {
      image_of[id] = spec_.index.id_of(spec_.symmetries.apply(symmetry, cells));
    });
    std::vector<StateId> images;
    for (const StateId source : sources) images.push_back(image_of[source]);
    const BlockResult other = space_.search(search, images, rows());
    for (std::size_t lane = 0; lane < sources.size(); ++lane) {
      bool agrees = profile_of(other.rings[lane]) == profile_of(result.rings[lane]) &&
                    other.hex_digits == result.hex_digits;
      for (StateId target = 0; spec_.has_distances && agrees && target < spec_.index.size();
           ++target) {
        agrees = packing.value_at(other.rows[lane], image_of[target]) ==
                 packing.value_at(result.rows[lane], target);
      }
      if (agrees) continue;
      throw storage_error(
          "the search from {} disagrees with its class's; test this machine's memory",
          spec_.index.spell(spec_.index.board_at(images[lane])));
    }
  }
}

Block SetSearch::solve(std::int64_t block, BlockSearch& search) const {
  const std::span<const StateId> sources = sources_[block];
  BlockResult result = space_.search(search, sources, rows());
  if (spec_.method == Method::full_bfs) check_other_members(sources, result, search);

  PairSummary pairs;
  RecordWriter profiles;
  profiles.put_number(result.hex_digits);
  for (std::size_t lane = 0; lane < sources.size(); ++lane) {
    const Cells source = spec_.index.board_at(sources[lane]);
    const Distribution profile = profile_of(result.rings[lane]);
    profiles.put_distribution(profile);
    pairs.add_source(profile, spec_.symmetries.class_size(source), spec_.index.spell(source),
                     spec_.index.spell(spec_.index.board_at(result.rings[lane].back().first)));
  }
  RecordWriter summary;
  summary.put_pairs(pairs);
  Block records{std::move(summary.bytes)};
  if (spec_.has_distances) records.push_back(std::move(profiles.bytes));
  std::ranges::move(result.rows, std::back_inserter(records));
  return records;
}

class BoardsWork final : public Work {
 public:
  explicit BoardsWork(const SetSpec& spec)
      : spec_(spec), classes_(spec.index, spec.symmetries), sources_(runs_of(classes_)) {}

  [[nodiscard]] std::vector<std::int64_t> blocks() const override {
    return all_blocks(sources_.size());
  }

  [[nodiscard]] std::vector<Solver> solvers(int threads) const override {
    const auto shared = std::make_shared<const SetSearch>(spec_, classes_);
    return solvers_with<BlockSearch>(threads, [shared](std::int64_t block, BlockSearch& search) {
      return shared->solve(block, search);
    });
  }

  std::string store(const ReadBlock& read, Edition& edition) const override;

 private:
  Checksum store_distances(const ReadBlock& read, const SetEntry& entry, Edition& edition) const;

  const SetSpec& spec_;
  const BoardClasses classes_;
  const std::vector<std::span<const StateId>> sources_;  // by block
};

Checksum BoardsWork::store_distances(const ReadBlock& read, const SetEntry& entry,
                                     Edition& edition) const {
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
      if (row.size() != packing.row_bytes(spec_.index.size())) throw malformed_block();
      if (is_narrow) {
        writer.put_class(sources[lane], profiles.distribution(), widened(row, spec_.index.size()));
      } else {
        writer.put_class(sources[lane], profiles.distribution(), row);
      }
    }
  }
  edition.start_sync();  // it runs beside the boards' rows, which take SQLite longer
  writer.put_boards(spec_.index, spec_.symmetries, classes_);
  return writer.finish();
}

std::string BoardsWork::store(const ReadBlock& read, Edition& edition) const {
  SetEntry entry = spec_.begin_entry(edition);
  for (const std::int64_t block : blocks()) {
    entry.pairs.add(RecordReader(read(block, 1)[0]).pairs());
  }
  put_set(edition.rows(), entry);
  if (spec_.has_distances) entry.distances_digest = store_distances(read, entry, edition);
  return finish_entry(entry, edition);
}

}  // namespace

std::unique_ptr<Work> boards_work(const SetSpec& spec) {
  return std::make_unique<BoardsWork>(spec);
}

}  // namespace stepbase
