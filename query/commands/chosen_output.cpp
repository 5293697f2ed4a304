#include "query/commands/chosen_output.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "cli/output_file.hpp"
#include "cli/terminal.hpp"

namespace stepbase {
namespace {

Error replaces_standard_input(const std::string& path) {
  return bad_input("the output {} is the file on standard input; name another", path);
}

bool is_standard_input(const std::string& path) {
  struct stat input {};
  struct stat file {};
  return fstat(STDIN_FILENO, &input) == 0 && S_ISREG(input.st_mode) &&
         stat(path.c_str(), &file) == 0 && input.st_dev == file.st_dev &&
         input.st_ino == file.st_ino;
}

}  // namespace

void require_replaceable(const Arguments& arguments, const std::string& path) {
  const auto is_output = [&](const std::string& other) {
    std::error_code missing;
    return std::filesystem::equivalent(path, other, missing);
  };
  if (is_output(arguments.database())) {
    throw bad_input("the output {} is the database itself; name another", path);
  }
  for (const char* option : {"input", "words", "exclude", "familiar", "ends", "graph"}) {
    if (std::ranges::any_of(arguments.texts(option), is_output)) {
      throw bad_input("the output {} is the file of --{}; name another", path, option);
    }
  }
  if (is_standard_input(path)) throw replaces_standard_input(path);
  require_no_database(path);
}

ChosenOutput::ChosenOutput(const Arguments& arguments)
    : arguments_(arguments),
      path_(arguments.text("output")),
      watch_([this](std::string_view piped) { compare(piped); }) {
  if (path_ == "-") return;
  require_replaceable(arguments, path_);
  std::error_code missing;
  if (std::filesystem::is_regular_file(path_, missing)) old_.open(path_);
}

void ChosenOutput::compare(std::string_view piped) {
  has_piped_ |= !piped.empty();
  std::string held(piped.size(), '\0');
  if (!old_.read(held.data(), std::ssize(held)) || held != piped) old_.close();
}

void ChosenOutput::write(std::string_view text) {
  if (path_ == "-") return print(text);
  if (has_piped_ && old_.is_open()) throw replaces_standard_input(path_);
  write_file(path_, text);
  arguments_.notes()(
      formatted("wrote {} ({})", path_, size_text(static_cast<double>(text.size()))));
}

}  // namespace stepbase
