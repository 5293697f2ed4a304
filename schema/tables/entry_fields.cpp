#include "schema/tables/entry_fields.hpp"

#include <charconv>

#include "base/error.hpp"

namespace stepbase {

std::int64_t number_in(const nlohmann::json& json, Range allowed) {
  const auto number = json.get<std::int64_t>();
  if (!allowed.contains(number)) throw bad_input("{} is out of range", number);
  return number;
}

// The histogram is one string, since every lookup would pay for parsing hundreds of JSON numbers.
nlohmann::json json_of(const PairSummary& pairs) {
  std::string counts;
  for (const std::uint64_t count : pairs.steps.pairs) counts += formatted("{} ", count);
  return nlohmann::json::array({counts, pairs.hardest_source, pairs.hardest_target});
}

PairSummary pairs_from(const nlohmann::json& json, std::uint64_t states) {
  PairSummary pairs{{}, json.at(1), json.at(2)};
  const auto& counts = json.at(0).get_ref<const std::string&>();
  std::uint64_t left = states * states;
  for (const char *at = counts.data(), *end = at + counts.size(); at < end; ++at) {
    std::uint64_t& count = pairs.steps.pairs.emplace_back();
    at = std::from_chars(at, end, count).ptr;
    if (count == 0 || count > left) throw bad_input("a histogram is wrong");
    left -= count;
  }
  return pairs;
}

std::int64_t id_in(const nlohmann::json& entry) {
  constexpr Range ids{1, 1 << 22};  // so that `key_of`, which shifts them by 40, fits 63 bits
  return number_in(entry.at("id"), ids);
}

Checksum with_pairs(Checksum digest, const PairSummary& pairs) {
  for (const std::uint64_t count : pairs.steps.pairs) digest = checksum_of(count, digest);
  return checksum_of(pairs.hardest_target, checksum_of(pairs.hardest_source, digest));
}

}  // namespace stepbase
