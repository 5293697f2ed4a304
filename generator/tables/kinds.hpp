// The kinds of table, as the generator meets them in files. Its commands make their jobs.
#pragma once

#include "generator/tables/job.hpp"
#include "generator/tables/proof.hpp"

namespace stepbase {

// The job with that key. Throws unless it is of a kind that can be sharded.
std::unique_ptr<Job> job_from_key(std::string_view key);

std::string prove_table(const Verification& verification, const TableEntry& table);

}  // namespace stepbase
