#include "schema/manifest.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace stepbase {
namespace {

template <typename Entry>
const Entry* entry_named(const std::vector<Entry>& entries, std::string_view name) {
  const auto at = std::ranges::find(entries, name, &Entry::name);
  return at == entries.end() ? nullptr : &*at;
}

Checksum with_pairs(Checksum digest, const PairSummary& pairs) {
  for (const std::uint64_t count : pairs.steps.pairs) digest = checksum_of(count, digest);
  return checksum_of(pairs.hardest_target, checksum_of(pairs.hardest_source, digest));
}

}  // namespace

void PairSummary::add(const PairSummary& other) {
  add_source(other.steps, 1, other.hardest_source, other.hardest_target);
}

void PairSummary::add_source(const Distribution& profile, std::uint64_t times,
                             const std::string& source, const std::string& farthest) {
  const int lead = profile.diameter() - steps.diameter();
  if (lead > 0 || (lead == 0 && source < hardest_source)) {
    hardest_source = source;
    hardest_target = farthest;
  }
  steps.add(profile, times);
}

LengthEntry DictionaryEntry::total() const {
  LengthEntry total;
  for (const LengthEntry& entry : lengths) {
    total.words += entry.words;
    total.edges += entry.edges;
    total.components += entry.components;
    total.largest_component = std::max(total.largest_component, entry.largest_component);
    total.isolated += entry.isolated;
    total.pairs.add(entry.pairs);
  }
  return total;
}

Ranges MultiplesEntry::all_ns() const {
  Ranges all;
  for (const Ranges& ranges : ns) {
    for (const Range range : ranges) all.add(range);
  }
  return all;
}

std::uint64_t MultiplesEntry::answers() const {
  std::uint64_t answers = 0;
  for (const Ranges& ranges : ns) answers += ranges.count();
  return answers;
}

const SetEntry* Manifest::set_named(std::string_view name) const { return entry_named(sets, name); }

const DictionaryEntry* Manifest::dictionary_named(std::string_view name) const {
  return entry_named(dictionaries, name);
}

std::vector<std::string> Manifest::names() const {
  std::vector<std::string> names;
  for (const SetEntry& entry : sets) names.push_back(entry.name);
  if (multiples.answers() > 0) names.emplace_back(multiples_name);
  for (const DictionaryEntry& entry : dictionaries) names.push_back(entry.name);
  return names;
}

std::int64_t Manifest::unused_id() const {
  std::int64_t last = 0;
  for (const SetEntry& entry : sets) last = std::max(last, entry.id);
  for (const DictionaryEntry& entry : dictionaries) last = std::max(last, entry.id);
  return last + 1;
}

std::string Manifest::digest() const {
  Checksum digest = multiples.digest;
  for (const SetEntry& entry : sets) {
    digest = checksum_of(entry.set.rules(), checksum_of(entry.name, digest));
    digest = checksum_of(entry.distances_digest, with_pairs(digest, entry.pairs));
  }
  for (const DictionaryEntry& entry : dictionaries) {
    digest = checksum_of(entry.name, digest);
    for (const LengthEntry& length : entry.lengths) {
      digest = with_pairs(checksum_of(length.list_checksum, digest), length.pairs);
    }
  }
  return formatted("{:016x}", static_cast<std::uint64_t>(digest));
}

}  // namespace stepbase
