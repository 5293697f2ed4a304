#include "generator/search/block_search.hpp"

#include <bit>

#include "base/error.hpp"
#include "schema/tables/sets/packed_row.hpp"
#include "system/interrupt.hpp"

namespace stepbase {
namespace {

// Adds a ring to each lane that found states. False if none did.
bool add_rings(const LevelTally& tally, std::vector<std::vector<Ring>>& rings) {
  std::array<std::uint32_t, lane_count> counts{};
  bool any = false;
  for (std::size_t bit = 0; bit < tally.count_bits.size(); ++bit) {
    for (std::size_t word = 0; word < Lanes::word_count; ++word) {
      for (std::uint64_t lanes = tally.count_bits[bit].words[word]; lanes != 0;
           lanes &= lanes - 1) {
        counts[64 * word + std::countr_zero(lanes)] |= 1U << bit;
        any = true;
      }
    }
  }
  for (std::size_t lane = 0; lane < rings.size(); ++lane) {
    if (counts[lane] > 0) rings[lane].push_back({counts[lane], tally.first_state[lane]});
  }
  return any;
}

}  // namespace

// The planes of the value's set bits. A plane is cleared when it is first needed.
std::vector<Lanes*> BlockSearch::planes_for(int value, StateId states) {
  std::vector<Lanes*> planes;
  for (std::size_t bit = 0; value >> bit != 0; ++bit) {
    if (bit == planes_in_use_) planes_.at(planes_in_use_++).assign(states);
    if ((value >> bit & 1) != 0) planes.push_back(planes_[bit].data());
  }
  return planes;
}

BlockResult BlockSearch::run(const SearchSpace& space, std::span<const StateId> sources,
                             Rows rows) {
  const StateId states = space.graph->size();
  const bool has_sides = space.second_side.has_value();
  StateBits awake((states + 63) / 64);
  StateBits done(awake.size());
  seen_[0].assign(states);
  if (!has_sides) seen_[1].assign(states);
  planes_in_use_ = 0;

  BlockResult result;
  Level level{.graph = space.graph, .awake = &awake, .done = &done};
  for (std::size_t lane = 0; lane < sources.size(); ++lane) {
    level.all.set(lane);
    seen_[0].data()[sources[lane]].set(lane);
    add_state(awake, sources[lane]);
    for (const StateId next : space.graph->neighbours(sources[lane])) add_state(awake, next);
    result.rings.push_back({{1, sources[lane]}});
  }

  const StateId split = space.second_side.value_or(states);
  int steps = 1;
  for (;; ++steps) {
    stop_if_interrupted();
    level.before = seen_[has_sides ? 0 : (steps - 1) % 2].data();
    level.after = seen_[has_sides ? 0 : steps % 2].data();
    const bool is_second_side = has_sides && (sources[0] < split) == (steps % 2 == 1);
    level.first = is_second_side ? split : 0;
    level.end = is_second_side ? states : split;
    if (rows != Rows::none) {
      level.planes = planes_for(rows == Rows::halved ? steps / 2 : steps, states);
    }
    LevelTally tally;
    search_level(level, tally);
    if (!add_rings(tally, result.rings)) break;
    if (rows != Rows::none && steps > max_stored_steps) {
      throw bad_input("the set has distances past the limit of {} steps; use --no-distances",
                      max_stored_steps);
    }
  }
  if (rows == Rows::none) return result;

  result.hex_digits = Packing::for_diameter(steps - 1, rows == Rows::halved).hex_digits;
  std::vector<const Lanes*> planes(4 * result.hex_digits);
  for (std::size_t bit = 0; bit < std::min(planes.size(), planes_in_use_); ++bit) {
    planes[bit] = planes_[bit].data();
  }
  result.rows.resize(sources.size());
  pack_rows({planes, level.after, space.row_order}, result.rows);
  return result;
}

}  // namespace stepbase
