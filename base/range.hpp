#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace stepbase {

// Whole numbers from `first` to `last`, both included: what users write as 1..1000.
struct Range {
  std::int64_t first = 0;
  std::int64_t last = 0;

  [[nodiscard]] std::int64_t size() const { return last - first + 1; }
  [[nodiscard]] bool contains(std::int64_t value) const { return first <= value && value <= last; }
  // Its size is 0 or less if they share none.
  [[nodiscard]] Range shared_with(Range other) const {
    return {std::max(first, other.first), std::min(last, other.last)};
  }
  // Cut into runs of that length, of which the last may be shorter: how many, and one of them.
  [[nodiscard]] std::int64_t runs(std::int64_t length) const { return (size() - 1) / length + 1; }
  [[nodiscard]] Range run(std::int64_t index, std::int64_t length) const {
    return shared_with({first + index * length, first + (index + 1) * length - 1});
  }
  [[nodiscard]] std::string text() const;  // "1..1000", or "7"
  bool operator==(const Range&) const = default;
};

// A set of numbers, as rising ranges that do not touch.
class Ranges {
 public:
  void add(Range range);

  [[nodiscard]] bool contains(std::int64_t value) const;
  [[nodiscard]] std::int64_t count() const;
  [[nodiscard]] Ranges missing_from(Range range) const;  // the numbers of `range` that it lacks
  [[nodiscard]] std::string text() const;                // "1..1000,2000"
  [[nodiscard]] auto begin() const { return ranges_.begin(); }
  [[nodiscard]] auto end() const { return ranges_.end(); }
  bool operator==(const Ranges&) const = default;

 private:
  std::vector<Range> ranges_;
};

}  // namespace stepbase
