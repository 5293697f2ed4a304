#pragma once

#include <map>
#include <set>
#include <string>

#include "query/making/contest/judge.hpp"

namespace stepbase {

// Writes tests as 01.in, 01.out, 02.in... into a folder, which it makes if need be.
class TestFolder {
 public:
  // What to do if the folder holds numbered tests already.
  enum class OlderTests { refuse, append, replace };

  // The number of tests to come decides how many digits the names have.
  TestFolder(Judge judge, std::string path, std::uint64_t number, OlderTests older);

  // The paths of the tests that were there.
  [[nodiscard]] const std::vector<std::string>& older_files() const { return older_files_; }

  void add(const JudgeTest& test);
  // Tells of the edge cases, of limits that were passed, and of the tests that were there before.
  void finish(const Notes& note) const;

 private:
  Judge judge_;
  std::string path_;
  bool appends_;
  std::size_t digits_;
  std::uint64_t last_ = 0;
  std::set<std::string> older_;  // by name, less the extension
  std::vector<std::string> older_files_;
  std::vector<std::string> replaced_;
  std::vector<std::string> edges_;
  std::map<std::string, std::vector<std::string>> breaches_;  // the tests past each limit
};

}  // namespace stepbase
