#include "tests/support/files.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace stepbase::testing {

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "stepbase-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::path(std::string_view name) const { return folder_ / name; }

std::string Scratch::write(std::string_view name, std::string_view bytes) const {
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::vector<std::string> Scratch::names() const {
  std::vector<std::string> found;
  for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
    found.push_back(entry.path().filename());
  }
  std::sort(found.begin(), found.end());
  return found;
}

std::string read_file(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char symbol : text) {
    if (symbol == separator) {
      parts.emplace_back();
    } else {
      parts.back() += symbol;
    }
  }
  return parts;
}

std::vector<std::string> lines(std::string_view text) {
  std::vector<std::string> parts = split(text, '\n');
  if (parts.back().empty()) parts.pop_back();
  return parts;
}

std::string source_path(std::string_view relative) {
  return std::filesystem::path(SOURCE_FOLDER) / relative;
}

std::string build_path(std::string_view relative) {
  return std::filesystem::path(BUILD_FOLDER) / relative;
}

std::string case_path(std::string_view name) {
  return source_path("../shared/cases/").append(name);
}

std::vector<std::vector<std::string>> case_rows(std::string_view name) {
  std::vector<std::vector<std::string>> rows;
  for (std::string line : lines(read_file(case_path(name)))) {
    std::erase(line, '\r');
    rows.push_back(split(line, ','));
  }
  rows.erase(rows.begin());
  return rows;
}

}  // namespace stepbase::testing
