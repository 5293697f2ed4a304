// Files for tests: scratch folders, the project's own files and the outside cases.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace stepbase::testing {

// A new folder that is removed with the object.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] std::string path(std::string_view name = "") const;
  // Returns the file's path.
  std::string write(std::string_view name, std::string_view bytes) const;
  [[nodiscard]] std::vector<std::string> names() const;  // sorted

 private:
  std::filesystem::path folder_;
};

std::string read_file(const std::string& path);
std::vector<std::string> split(std::string_view text, char separator);
std::vector<std::string> lines(std::string_view text);

std::string source_path(std::string_view relative);
std::string build_path(std::string_view relative);
// A file of expected answers in ../shared/cases, which a checkout need not have.
std::string case_path(std::string_view name);
// The cells of such a CSV file, less its header.
std::vector<std::vector<std::string>> case_rows(std::string_view name);

}  // namespace stepbase::testing

#define SKIP_WITHOUT(path) \
  if (!std::filesystem::exists(path)) GTEST_SKIP() << (path) << " is not here"
