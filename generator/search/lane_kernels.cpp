// Highway compiles this file once for each instruction set. A state's lanes may be wider than a
// vector, so each loop takes them one `part` at a time.
#include "generator/search/lane_kernels.hpp"

#include <bit>
#include <cstring>

// Vectors whose size is not known until run time cannot stand in arrays. Arm then uses NEON.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "generator/search/lane_kernels.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, as Highway requires.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace stepbase::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint64_t, Lanes::word_count>;
using Vector = hn::Vec<Tag>;

constexpr std::size_t part_words = hn::MaxLanes(Tag());
constexpr std::size_t parts = Lanes::word_count / part_words;

HWY_INLINE Vector load(const Lanes& lanes, std::size_t part) {
  return hn::Load(Tag(), lanes.words.data() + part * part_words);
}
HWY_INLINE void store(Vector vector, Lanes& lanes, std::size_t part) {
  hn::Store(vector, Tag(), lanes.words.data() + part * part_words);
}
HWY_INLINE bool is_zero(Vector vector) {
  return hn::AllTrue(Tag(), hn::Eq(vector, hn::Zero(Tag())));
}

// Adds two bits to `sum` in every lane, and returns the carries.
HWY_INLINE Vector add_bits(Vector& sum, Vector a, Vector b) {
  const Vector half = hn::Xor(a, b);
  const Vector carry = hn::OrAnd(hn::And(a, b), half, sum);
  sum = hn::Xor(half, sum);
  return carry;
}

// States that some lanes have just reached, waiting to be counted.
struct Batch {
  static constexpr std::size_t group = 8;
  static constexpr std::size_t capacity = 256;

  std::array<Lanes, capacity + group> fresh;
  std::array<StateId, capacity + group> states;
  Lanes found{};  // the lanes that have their first state
  std::size_t size = 0;
};

void note_first_states(Batch& batch, std::size_t start, LevelTally& tally) {
  for (std::size_t at = start; at < start + Batch::group; ++at) {
    for (std::size_t word = 0; word < Lanes::word_count; ++word) {
      std::uint64_t lanes = batch.fresh[at].words[word] & ~batch.found.words[word];
      batch.found.words[word] |= lanes;
      for (; lanes != 0; lanes &= lanes - 1) {
        tally.first_state[64 * word + std::countr_zero(lanes)] = batch.states[at];
      }
    }
  }
}

// Counts in every lane at once, with carry-save adders (Harley and Seal's population count).
void count_batch(Batch& batch, LevelTally& tally) {
  std::fill_n(batch.fresh.begin() + batch.size, Batch::group, Lanes{});
  for (std::size_t part = 0; part < parts; ++part) {
    Vector ones = load(tally.count_bits[0], part);
    Vector twos = load(tally.count_bits[1], part);
    Vector fours = load(tally.count_bits[2], part);
    for (std::size_t at = 0; at < batch.size; at += Batch::group) {
      const Lanes* fresh = &batch.fresh[at];
      Vector any = load(fresh[0], part);
      for (std::size_t next = 1; next < Batch::group; ++next) {
        any = hn::Or(any, load(fresh[next], part));
      }
      if (!is_zero(hn::AndNot(load(batch.found, part), any))) note_first_states(batch, at, tally);

      const Vector twos_a = add_bits(ones, load(fresh[0], part), load(fresh[1], part));
      const Vector twos_b = add_bits(ones, load(fresh[2], part), load(fresh[3], part));
      const Vector twos_c = add_bits(ones, load(fresh[4], part), load(fresh[5], part));
      const Vector twos_d = add_bits(ones, load(fresh[6], part), load(fresh[7], part));
      const Vector fours_a = add_bits(twos, twos_a, twos_b);
      const Vector fours_b = add_bits(twos, twos_c, twos_d);
      Vector carry = add_bits(fours, fours_a, fours_b);
      for (std::size_t bit = 3; !is_zero(carry); ++bit) {
        const Vector sum = load(tally.count_bits[bit], part);
        store(hn::Xor(sum, carry), tally.count_bits[bit], part);
        carry = hn::And(sum, carry);
      }
    }
    store(ones, tally.count_bits[0], part);
    store(twos, tally.count_bits[1], part);
    store(fours, tally.count_bits[2], part);
  }
}

void finish_batch(const Level& level, Batch& batch, LevelTally& tally) {
  count_batch(batch, tally);
  for (Lanes* plane : level.planes) {
    for (std::size_t at = 0; at < batch.size; ++at) {
      Lanes& bits = plane[batch.states[at]];
      for (std::size_t part = 0; part < parts; ++part) {
        store(hn::Or(load(bits, part), load(batch.fresh[at], part)), bits, part);
      }
    }
  }
  batch.size = 0;
}

struct Visited {
  bool was_empty;
  bool has_fresh;
  bool is_done;
};

HWY_INLINE Visited visit(const Level& level, StateId state, Lanes& fresh) {
  const Lanes* const before = level.before;
  const std::span<const StateId> neighbours = level.graph->neighbours(state);
  std::array<Vector, parts> reached;
  for (std::size_t at = 0; at < parts; ++at) reached[at] = load(before[state], at);
  for (const StateId next : neighbours) {
    for (std::size_t at = 0; at < parts; ++at) {
      reached[at] = hn::Or(reached[at], load(before[next], at));
    }
  }
  Vector any_old = hn::Zero(Tag());
  Vector any_fresh = any_old;
  Vector any_missing = any_old;
  for (std::size_t part = 0; part < parts; ++part) {
    const Vector old = load(before[state], part);
    const Vector now = reached[part];
    store(now, level.after[state], part);
    store(hn::Xor(now, old), fresh, part);
    any_old = hn::Or(any_old, old);
    any_fresh = hn::Or(any_fresh, hn::Xor(now, old));
    // With two arrays, a state may rest only once both hold it full.
    any_missing =
        hn::Or(any_missing, hn::Xor(before == level.after ? now : old, load(level.all, part)));
  }
  return {is_zero(any_old), !is_zero(any_fresh), is_zero(any_missing)};
}

}  // namespace

void search_level_here(const Level& level, LevelTally& tally) {
  const Graph& graph = *level.graph;
  StateBits& awake = *level.awake;
  StateBits& done = *level.done;
  Batch batch;
  // The search waits mostly for memory, so the states are listed first and fetched ahead of use:
  // a state's links four visits ahead, and its neighbours' lanes two.
  constexpr std::size_t enough = 1024;
  std::array<StateId, enough + 64 + 4> due{};
  for (std::size_t word = level.first / 64; 64 * word < level.end;) {
    std::size_t count = 0;
    for (; 64 * word < level.end && count < enough; ++word) {
      std::uint64_t states = awake[word] & ~done[word];
      if (word == level.first / 64) states &= ~std::uint64_t{0} << level.first % 64;
      if (word == level.end / 64) states &= ~(~std::uint64_t{0} << level.end % 64);
      for (; states != 0; states &= states - 1) due[count++] = 64 * word + std::countr_zero(states);
    }
    for (std::size_t at = 0; at < count; ++at) {
      __builtin_prefetch(graph.links.data() + graph.starts[due[at + 4]]);
      __builtin_prefetch(graph.links.data() + graph.starts[due[at + 4] + 1]);
      __builtin_prefetch(level.before + due[at + 4]);
      for (const StateId next : graph.neighbours(due[at + 2])) {
        __builtin_prefetch(level.before + next);
      }

      const StateId state = due[at];
      const Visited visited = visit(level, state, batch.fresh[batch.size]);
      batch.states[batch.size] = state;
      batch.size += visited.has_fresh ? 1 : 0;
      done[state / 64] |= std::uint64_t{visited.is_done} << state % 64;
      if (visited.was_empty && visited.has_fresh) {
        for (const StateId next : graph.neighbours(state)) add_state(awake, next);
      }
      if (batch.size == Batch::capacity) finish_batch(level, batch, tally);
    }
  }
  finish_batch(level, batch, tally);
}

namespace {

// Swaps bit j of word i with bit i of word j, in each of the eight 64x64 matrices: first the
// off-diagonal halves, then quarters, and so on.
void transpose(std::array<Lanes, 64>& matrix) {
  std::uint64_t low_bits = 0xFFFFFFFF;
  for (int span = 32; span > 0; span /= 2, low_bits ^= low_bits << span) {
    const Vector mask = hn::Set(Tag(), low_bits);
    for (int row = 0; row < 64; row = (row + span + 1) & ~span) {
      for (std::size_t part = 0; part < parts; ++part) {
        const Vector upper = load(matrix[row], part);
        const Vector lower = load(matrix[row + span], part);
        const Vector swapped = hn::And(hn::Xor(hn::ShiftRightSame(upper, span), lower), mask);
        store(hn::Xor(upper, hn::ShiftLeftSame(swapped, span)), matrix[row], part);
        store(hn::Xor(lower, swapped), matrix[row + span], part);
      }
    }
  }
}

}  // namespace

// 16 states of 4 planes, or 8 of 8, are 64 words. Transposed, they are 8 bytes of each lane's row.
void pack_rows_here(const BitPlanes& values, std::span<std::string> rows) {
  static_assert(std::endian::native == std::endian::little);
  const std::size_t bits = values.planes.size();
  const std::size_t places = values.row_order.size();
  const std::size_t row_bytes = (places * bits + 7) / 8;
  for (std::string& row : rows) row.resize(row_bytes + 7);
  std::array<Lanes, 64> matrix;
  for (std::size_t offset = 0; offset < row_bytes; offset += 8) {
    for (std::size_t at = 0; at < 64; at += bits) {
      // Of two states in a byte, the first takes the high half.
      const std::size_t place = bits == 4 ? (2 * offset + at / 4) ^ 1 : offset + at / 8;
      if (place >= places) {
        std::fill_n(&matrix[at], bits, Lanes{});
        continue;
      }
      const StateId state = values.row_order[place];
      for (std::size_t part = 0; part < parts; ++part) {
        const Vector unseen = hn::Not(load(values.seen[state], part));
        for (std::size_t bit = 0; bit < bits; ++bit) {
          const Lanes* plane = values.planes[bit];
          store(plane == nullptr ? unseen : hn::Or(unseen, load(plane[state], part)),
                matrix[at + bit], part);
        }
      }
    }
    transpose(matrix);
    for (std::size_t lane = 0; lane < rows.size(); ++lane) {
      std::memcpy(rows[lane].data() + offset, &matrix[lane % 64].words[lane / 64], 8);
    }
  }
  for (std::string& row : rows) row.resize(row_bytes);
}

}  // namespace stepbase::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stepbase {

HWY_EXPORT(search_level_here);
HWY_EXPORT(pack_rows_here);

void search_level(const Level& level, LevelTally& tally) {
  HWY_DYNAMIC_DISPATCH(search_level_here)(level, tally);
}

void pack_rows(const BitPlanes& values, std::span<std::string> rows) {
  HWY_DYNAMIC_DISPATCH(pack_rows_here)(values, rows);
}

}  // namespace stepbase
#endif
