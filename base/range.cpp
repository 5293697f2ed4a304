#include "base/range.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace stepbase {

std::string Range::text() const {
  return first == last ? std::to_string(first) : formatted("{}..{}", first, last);
}

void Ranges::add(Range range) {
  auto at = std::ranges::lower_bound(ranges_, range.first - 1, {}, &Range::last);
  while (at != ranges_.end() && at->first <= range.last + 1) {
    range = {std::min(range.first, at->first), std::max(range.last, at->last)};
    at = ranges_.erase(at);
  }
  ranges_.insert(at, range);
}

bool Ranges::contains(std::int64_t value) const {
  const auto at = std::ranges::lower_bound(ranges_, value, {}, &Range::last);
  return at != ranges_.end() && at->contains(value);
}

std::int64_t Ranges::count() const {
  std::int64_t count = 0;
  for (const Range range : ranges_) count += range.size();
  return count;
}

Ranges Ranges::missing_from(Range range) const {
  Ranges missing;
  for (const Range held : ranges_) {
    const Range gap{range.first, std::min(range.last, held.first - 1)};
    if (gap.size() > 0) missing.add(gap);
    range.first = std::max(range.first, held.last + 1);
  }
  if (range.size() > 0) missing.add(range);
  return missing;
}

std::string Ranges::text() const {
  std::string text;
  for (const Range range : ranges_) text.append(text.empty() ? "" : ",").append(range.text());
  return text;
}

}  // namespace stepbase
