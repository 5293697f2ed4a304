#include "schema/tables/entry_fields.hpp"

#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace stepbase {

std::int64_t number_in(const nlohmann::json& json, Range allowed) {
  const auto number = json.get<std::int64_t>();
  if (!allowed.contains(number)) throw bad_input("{} is out of range", number);
  return number;
}

// A histogram is one string, since every lookup would pay for parsing hundreds of JSON numbers.
nlohmann::json json_of(const Distribution& histogram) {
  std::string counts;
  for (const Count count : histogram.pairs) counts += formatted("{} ", count);
  return counts;
}

Distribution histogram_from(const nlohmann::json& json, Count most) {
  Distribution histogram;
  Count count = 0;
  for (const char symbol : json.get_ref<const std::string&>()) {
    if (is_digit(symbol)) count = 10 * count + (symbol - '0');
    if (count == 0 || count > most) throw bad_input("a histogram is wrong");
    if (is_digit(symbol)) continue;
    most -= histogram.pairs.emplace_back(std::exchange(count, 0));
  }
  return histogram;
}

nlohmann::json json_of(const PairSummary& pairs) {
  return nlohmann::json::array({json_of(pairs.steps), pairs.hardest_source, pairs.hardest_target});
}

PairSummary pairs_from(const nlohmann::json& json, std::uint64_t states) {
  return {histogram_from(json.at(0), Count{states} * states), json.at(1), json.at(2)};
}

nlohmann::json json_of(const Ranges& ranges) {
  nlohmann::json json = nlohmann::json::array();
  for (const Range range : ranges) json.push_back({range.first, range.last});
  return json;
}

Ranges ranges_from(const nlohmann::json& json, std::int64_t most) {
  Ranges ranges;
  std::int64_t last = 0;
  for (const nlohmann::json& range : json) {
    const std::int64_t first = number_in(range.at(0), {last + 1, most});
    last = number_in(range.at(1), {first, most});
    ranges.add({first, last});
  }
  return ranges;
}

std::int64_t id_in(const nlohmann::json& entry) {
  constexpr Range ids{1, 1 << 22};  // so that `key_of`, which shifts them by 40, fits 63 bits
  return number_in(entry.at("id"), ids);
}

Checksum with_pairs(Checksum digest, const PairSummary& pairs) {
  for (const Count count : pairs.steps.pairs) {
    digest = checksum_of(static_cast<std::int64_t>(count), digest);
    if (count >> 64 != 0) digest = checksum_of(static_cast<std::int64_t>(count >> 64), digest);
  }
  return checksum_of(pairs.hardest_target, checksum_of(pairs.hardest_source, digest));
}

}  // namespace stepbase
