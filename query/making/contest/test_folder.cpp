#include "query/making/contest/test_folder.hpp"

#include <algorithm>
#include <filesystem>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/output_file.hpp"

namespace stepbase {
namespace {

// "12 tests (01 to 12)"
std::string tests_text(const std::vector<std::string>& names) {
  const auto [first, last] =
      std::ranges::minmax(names, {}, [](const std::string& name) { return std::stoull(name); });
  return formatted("{} ({})", counted(names.size(), "test"),
                   names.size() == 1 ? first : first + " to " + last);
}

}  // namespace

TestFolder::TestFolder(Judge judge, std::string path, std::uint64_t number, OlderTests older)
    : judge_(judge),
      path_(std::move(path)),
      appends_(older == OlderTests::append),
      digits_(std::max<std::size_t>(2, std::to_string(number).size())) {
  constexpr std::size_t most_digits = 18;
  std::error_code shown_by_the_write;
  for (const auto& file : std::filesystem::directory_iterator(path_, shown_by_the_write)) {
    const std::string name = file.path().stem();
    if (!is_digits(name) || name.size() > most_digits ||
        !is_one_of(file.path().extension().string(), {".in", ".out"})) {
      continue;
    }
    older_.insert(name);
    older_files_.push_back(file.path());
    if (!appends_ || std::stoull(name) < last_) continue;
    last_ = std::stoull(name);
    digits_ = name.size();
  }
  if (older == OlderTests::refuse && !older_.empty()) {
    throw bad_input(
        "{} already holds {}; --append numbers on from there, and --replace writes over them",
        path_, tests_text({older_.begin(), older_.end()}));
  }
}

void TestFolder::add(const JudgeTest& test) {
  std::error_code shown_by_the_write;
  std::filesystem::create_directories(path_, shown_by_the_write);
  const std::string name = formatted("{:0{}}", ++last_, digits_);
  write_file(formatted("{}/{}.in", path_, name), test.input);
  write_file(formatted("{}/{}.out", path_, name), test.output);
  if (older_.erase(name) > 0) replaced_.push_back(name);
  if (!test.edge.empty()) edges_.push_back(formatted("{} ({})", name, test.edge));
  if (!test.breach.empty()) breaches_[test.breach].push_back(name);
}

void TestFolder::finish(const Notes& note) const {
  if (!edges_.empty()) note("edge cases: " + joined(edges_, ", "));
  for (const auto& [limit, names] : breaches_) {
    note(formatted("warning: {} allows only {}, unlike {}", judge_names.of(judge_), limit,
                   tests_text(names)));
  }
  std::vector<std::string> fates;
  if (!replaced_.empty()) fates.push_back("replaced " + tests_text(replaced_));
  if (!older_.empty() && !appends_) {
    fates.push_back("left " + tests_text({older_.begin(), older_.end()}));
  }
  if (!fates.empty()) {
    note(formatted("{} held tests: {}", path_, joined(fates, ", and ")));
  }
}

}  // namespace stepbase
