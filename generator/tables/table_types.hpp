// The types of table, as the generator meets them in files. Its commands make their jobs.
#pragma once

#include "generator/tables/job.hpp"
#include "generator/tables/proof.hpp"

namespace stepbase {

// The job with that key. Throws unless it is of a type that can be sharded.
std::unique_ptr<Job> job_from_key(std::string_view key);

// Each checks one table, and says what it proved and what it sampled.
std::string prove(const Verification& verification, const SetEntry& entry);
std::string prove(const Verification& verification, const GoalEntry& entry);
std::string prove(const Verification& verification, const MultiplesEntry& entry);
std::string prove(const Verification& verification, const DigitsEntry& entry);
std::string prove(const Verification& verification, const DictionaryEntry& entry);
std::string prove(const Verification& verification, const PatternsEntry& entry);
std::string prove(const Verification& verification, const LayoutEntry& entry);

std::string prove_table(const Verification& verification, const TableEntry& table);

}  // namespace stepbase
