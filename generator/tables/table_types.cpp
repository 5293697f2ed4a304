#include "generator/tables/table_types.hpp"

#include "base/text.hpp"
#include "generator/multiples/digits_job.hpp"
#include "generator/multiples/multiples_job.hpp"
#include "generator/sets/boards_job.hpp"

namespace stepbase {

std::unique_ptr<Job> job_from_key(std::string_view key) {
  std::string_view rest = key;
  const std::string_view tag = take_token(rest);
  if (tag == SetRequest::tag) return std::make_unique<BoardsJob>(SetRequest::from_key(rest));
  if (tag == MultiplesJob::tag) return MultiplesJob::from_key(rest);
  if (tag == DigitsJob::tag) return DigitsJob::from_key(rest);
  throw bad_input("the job {} is not one that this version can merge", excerpt(key));
}

std::string prove_table(const Verification& verification, const TableEntry& table) {
  return std::visit([&](const auto& entry) { return prove(verification, entry); }, table);
}

}  // namespace stepbase
