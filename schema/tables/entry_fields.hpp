// What the types' entries share in the manifest's stored form. A checksum proves nothing about a
// stranger's file, so whatever later sizes a loop or an array is bounded as it is read.
#pragma once

#include <nlohmann/json.hpp>

#include "base/range.hpp"
#include "puzzles/paths/pair_summary.hpp"
#include "schema/checksum.hpp"

namespace stepbase {

// Each reader throws if the value is not what we write.
std::int64_t number_in(const nlohmann::json& json, Range allowed);
std::int64_t id_in(const nlohmann::json& entry);
Distribution histogram_from(const nlohmann::json& json, Count most);  // in all
PairSummary pairs_from(const nlohmann::json& json, std::uint64_t states);
Ranges ranges_from(const nlohmann::json& json, std::int64_t most);  // of numbers from 1

nlohmann::json json_of(const Ranges& ranges);
nlohmann::json json_of(const Distribution& histogram);
nlohmann::json json_of(const PairSummary& pairs);
Checksum with_pairs(Checksum digest, const PairSummary& pairs);

}  // namespace stepbase
