// The built programs, run as a user runs them.
#pragma once

#include <sys/types.h>

#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/support/files.hpp"

namespace stepbase::testing {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

#ifdef STEPBASE_SANITIZED
inline constexpr bool is_sanitized = true;
#else
inline constexpr bool is_sanitized = false;
#endif

struct Outcome {
  int code = 0;  // or minus the signal
  std::string out;
  std::string err;

  [[nodiscard]] std::string first_line() const { return out.substr(0, out.find('\n')); }
  [[nodiscard]] Json json() const { return Json::parse(out); }
  [[nodiscard]] std::vector<Json> json_lines() const;
  // The value of a key in each line.
  [[nodiscard]] Json values(const std::string& key) const;
};
std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

// A bash command line, started in a folder with the built programs first on its PATH.
class Process {
 public:
  Process(const Scratch& folder, const std::string& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void signal(int number) const;
  [[nodiscard]] std::string err() const { return read_file(streams_.path("err")); }
  Outcome wait();

 private:
  Scratch streams_;
  pid_t id_;
};

Outcome run(const Scratch& folder, const std::string& command);
// The same, but throws unless it exits 0.
Outcome must(const Scratch& folder, const std::string& command);
std::string shell_quoted(const std::string& word);
// Throws if it does not hold within two minutes.
void wait_until(const std::function<bool()>& holds);

// Copies in, as stepbase.db, what a bare stepbase-gen writes.
void add_usual_database(const Scratch& folder);
// The same, with the frozen file of that format.
void add_fixture(const Scratch& folder, int format);
std::string digest_of(const Scratch& folder, const std::string& database = "stepbase.db");
// What the stock sqlite3 shell prints, less the last line end.
std::string stock_sql(const Scratch& folder, const std::string& sql,
                      const std::string& database = "stepbase.db");
Outcome our_sql(const Scratch& folder, const std::string& sql);
// What `stepbase sql` prints. Throws unless it exits 0.
std::string our_rows(const Scratch& folder, const std::string& sql);

// Expects the exit code, no results, and one line of error that holds the text.
void expect_refusal(const Outcome& outcome, int code, const std::string& text);

}  // namespace stepbase::testing
