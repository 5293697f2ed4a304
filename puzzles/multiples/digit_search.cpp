#include "puzzles/multiples/digit_search.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace stepbase {
namespace {

using Remainder = std::uint32_t;

// A number is a prefix and a suffix. Lengths are tried in turn, and each next one lengthens the
// side that has fewer remainders, so both stay near the square root of n.
class MeetingSearch {
 public:
  MeetingSearch(int n, const DigitSet& set)
      : n_(n), base_(set.base()), digits_(set.digits()), is_prefix_(n), is_suffix_(n) {
    is_suffix_[0] = true;
  }

  std::optional<Multiple> run() {
    // 2^20 suffixes could cover every remainder. More would only put off the end of the prefixes.
    constexpr std::size_t most_suffix_digits = 20;
    for (lengthen_prefixes(); level_ < prefixes_.size();) {
      for (std::size_t at = level_; at < prefixes_.size(); ++at) {
        const Remainder wanted = std::uint64_t{n_ - prefixes_[at].remainder} * shifts_.back() % n_;
        if (is_suffix_[wanted]) return Multiple::written(prefix_text(at) + suffix_text(wanted));
      }
      if (suffixes_.back().size() < prefixes_.size() - level_ &&
          suffixes_.size() <= most_suffix_digits) {
        lengthen_suffixes();
      } else {
        lengthen_prefixes();
      }
    }
    return std::nullopt;
  }

 private:
  struct Prefix {
    Remainder remainder;
    std::uint32_t parent;
    char digit;
  };

  // A prefix whose remainder a smaller one has is of no use.
  void lengthen_prefixes() {
    const std::size_t first = std::exchange(level_, prefixes_.size());
    for (std::uint32_t at = first; at < level_; ++at) {
      for (const std::uint32_t digit : digits_) {
        const Remainder next = (prefixes_[at].remainder * base_ + digit) % n_;
        if (is_prefix_[next] || (at == 0 && digit == 0)) continue;
        is_prefix_[next] = true;
        prefixes_.push_back({next, at, static_cast<char>('0' + digit)});
      }
    }
  }

  void lengthen_suffixes() {
    for (const Remainder remainder : suffixes_.back()) is_suffix_[remainder] = false;
    std::vector<Remainder> longer;
    longer.reserve(std::min<std::size_t>(n_, suffixes_.back().size() * digits_.size()));
    for (const std::uint32_t digit : digits_) {
      const Remainder first = digit * shifts_.back() % n_;
      for (const Remainder rest : suffixes_.back()) {
        const Remainder next = first + rest - (first + rest >= n_ ? n_ : 0);
        if (!is_suffix_[next]) longer.push_back(next);
        is_suffix_[next] = true;
      }
    }
    suffixes_.push_back(std::move(longer));
    shifts_.push_back(shifts_.back() * base_ % n_);
  }

  [[nodiscard]] std::string prefix_text(std::size_t at) const {
    std::string text;
    for (; at != 0; at = prefixes_[at].parent) text += prefixes_[at].digit;
    return {text.rbegin(), text.rend()};
  }

  // The least with that remainder: each digit is the least that the rest can follow.
  [[nodiscard]] std::string suffix_text(Remainder wanted) const {
    std::string text;
    for (std::size_t left = suffixes_.size() - 1; left-- > 0;) {
      const auto rest_after = [&](std::uint32_t digit) {
        return (wanted + n_ - digit * shifts_[left] % n_) % n_;
      };
      const std::uint32_t digit = *std::ranges::find_if(digits_, [&](std::uint32_t one) {
        return std::ranges::count(suffixes_[left], rest_after(one)) > 0;
      });
      text += static_cast<char>('0' + digit);
      wanted = rest_after(digit);
    }
    return text;
  }

  Remainder n_;
  std::uint32_t base_;
  std::vector<std::uint32_t> digits_;
  std::vector<Prefix> prefixes_{{}};                   // rising, after the empty one
  std::size_t level_ = 0;                              // where the longest begin
  std::vector<std::vector<Remainder>> suffixes_{{0}};  // by length
  std::vector<Remainder> shifts_{1};                   // by length: that power of the base
  std::vector<bool> is_prefix_;
  std::vector<bool> is_suffix_;  // of the longest
};

// The greatest divisor of n whose primes all divide the base.
int part_of_base(int n, int base) {
  int rest = n;
  while (std::gcd(rest, base) > 1) rest /= std::gcd(rest, base);
  return n / rest;
}

}  // namespace

// A multiple of that part, written often enough, is one of n too. So the part alone decides whether
// there is any, and it is usually far smaller.
std::optional<Multiple> smallest_multiple_from(int n, const DigitSet& set) {
  const int part = part_of_base(n, set.base());
  if (part < n && !set.contains(0) && !MeetingSearch(part, set).run()) return std::nullopt;
  return MeetingSearch(n, set).run();
}

}  // namespace stepbase
