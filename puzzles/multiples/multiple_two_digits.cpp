// After its first digit, a number written with `low` and `high` is low * 11..1 + (high - low) * X,
// where X is written with 0s and 1s: 7737777 is 7000000 + 3 * 111111 + 4 * 101111. So n fixes the
// remainder of X, and the least such X is found by meeting in the middle: X = upper * 10^k + lower,
// with one table of remainders that serves both halves and every pair of digits.
//
// Only the least X is looked at, and it may spell a number with one digit. If X is 11..1, no other
// is left. If X is 0, the next X has n dividing (high - low) * X, so that number, with a 0 added if
// need be, is a smaller answer, unless n divides low * (high - low), which is at most 20.
#include "puzzles/multiples/multiple_two_digits.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <optional>
#include <vector>

namespace stepbase {
namespace {

using Pattern = std::uint64_t;  // the 0s and 1s of X, as bits

// The least pattern of `places()` places for each remainder that has one, in rising order.
class Remainders {
 public:
  struct Entry {
    std::uint32_t remainder;
    std::uint32_t pattern;
  };

  explicit Remainders(std::uint32_t n) : n_(n), present_(n / 64 + 1) { add({0, 0}); }

  [[nodiscard]] int places() const { return places_; }
  [[nodiscard]] std::uint64_t shift() const { return shift_; }  // 10^places
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] bool has(std::uint32_t remainder) const {
    return (present_[remainder / 64] >> remainder % 64 & 1) != 0;
  }
  [[nodiscard]] Pattern least_with(std::uint32_t remainder) const {
    return std::ranges::find(entries_, remainder, &Entry::remainder)->pattern;
  }
  // How many entries fit in fewer places.
  [[nodiscard]] std::size_t count_within(int places) const { return counts_[places]; }

  void widen() {
    for (std::size_t at = 0; at < counts_.back(); ++at) {
      const std::uint32_t sum = entries_[at].remainder + shift_;
      const std::uint32_t remainder = sum < n_ ? sum : sum - n_;
      if (!has(remainder)) add({remainder, entries_[at].pattern | 1U << places_});
    }
    counts_.push_back(entries_.size());
    shift_ = shift_ * 10 % n_;
    ++places_;
  }

 private:
  void add(Entry entry) {
    present_[entry.remainder / 64] |= std::uint64_t{1} << entry.remainder % 64;
    entries_.push_back(entry);
  }

  std::uint32_t n_;
  std::uint32_t shift_ = 1;
  int places_ = 0;
  std::vector<std::uint64_t> present_;
  std::vector<Entry> entries_;
  std::vector<std::size_t> counts_{1};
};

class TwoDigitSearch {
 public:
  explicit TwoDigitSearch(std::uint32_t n) : n_(n), last_digit_step_(std::gcd(n, 10)), lowers_(n) {
    for (std::uint32_t gap = 1; gap <= 9; ++gap) {
      for (std::uint32_t lap = 0, sum = 0; lap < gap; ++lap, sum += n) {
        laps_[gap][(gap - sum % gap) % gap] |= 1U << lap;
      }
    }
  }

  std::string run() {
    for (std::uint64_t least = 100;; least = std::min<std::uint64_t>(least, n_) * 10) {
      ++places_;
      ones_ = (ones_ * 10 + 1) % n_;
      lead_ = lead_ * 10 % n_;
      if (least <= n_) continue;  // every number this short is below n
      split_places();
      for (int first = 1; first <= 9; ++first) {
        std::string best;
        for (int other = 0; other <= 9; ++other) {
          const std::optional<std::string> found = least_written_with(first, other);
          if (found && (best.empty() || *found < best)) best = *found;
        }
        if (!best.empty()) return best;
      }
    }
  }

 private:
  // Each upper half is tried with every pair of digits, so the lower half takes more places.
  void split_places() {
    const std::size_t pairs = last_digit_step_ == 10 ? 2 : 32;
    const auto upper_places = [&] { return places_ - lowers_.places(); };
    while (upper_places() > lowers_.places() ||
           (upper_places() > 0 &&
            lowers_.entries().size() < pairs * lowers_.count_within(upper_places()))) {
      lowers_.widen();
    }
    uppers_.resize(lowers_.count_within(upper_places()));
    for (std::size_t at = 0; at < uppers_.size(); ++at) {
      uppers_[at] = lowers_.entries()[at].remainder * lowers_.shift() % n_;
    }
  }

  [[nodiscard]] std::optional<Pattern> least_pattern(std::uint32_t remainder) const {
    for (std::size_t at = 0; at < uppers_.size(); ++at) {
      const std::uint32_t lower = remainder - uppers_[at] + (remainder < uppers_[at] ? n_ : 0);
      if (!lowers_.has(lower)) continue;
      return Pattern{lowers_.entries()[at].pattern} << lowers_.places() | lowers_.least_with(lower);
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<std::string> least_written_with(int first, int other) const {
    if (first == other || (first % last_digit_step_ != 0 && other % last_digit_step_ != 0)) {
      return std::nullopt;
    }
    const std::uint32_t low = std::min(first, other);
    const std::uint32_t gap = std::abs(first - other);
    std::optional<Pattern> least;
    // gap * X must be `needed` modulo n, which up to `gap` remainders of X achieve.
    // Each product is below 9n, so 18n keeps the difference positive.
    const std::uint32_t needed = (18 * n_ - first * lead_ - low * ones_) % n_;
    for (unsigned laps = laps_[gap][needed % gap]; laps != 0; laps &= laps - 1) {
      const std::optional<Pattern> pattern =
          least_pattern((needed + std::countr_zero(laps) * n_) / gap);
      if (pattern && (!least || *pattern < *least)) least = pattern;
    }
    const Pattern only_first = first < other ? 0 : (Pattern{1} << places_) - 1;
    if (!least || *least == only_first) return std::nullopt;
    std::string digits = std::to_string(first);
    for (int place = places_ - 1; place >= 0; --place) {
      digits += static_cast<char>('0' + low + gap * (*least >> place & 1));
    }
    return digits;
  }

  std::uint32_t n_;
  int last_digit_step_;     // divides the last digit of every multiple
  int places_ = 0;          // after the first digit
  std::uint32_t ones_ = 0;  // the remainder of that many 1s
  std::uint32_t lead_ = 1;  // and of 10^places
  // Bit j of [gap][r] is set if gap divides r + j * n.
  std::array<std::array<std::uint16_t, 9>, 10> laps_{};
  Remainders lowers_;
  std::vector<std::uint32_t> uppers_;  // the first entries' remainders, moved to the upper half
};

}  // namespace

std::string two_digit_multiple(int n) { return TwoDigitSearch(n).run(); }

}  // namespace stepbase
