#include "tests/support/process.hpp"

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

namespace stepbase::testing {

std::vector<Json> Outcome::json_lines() const {
  std::vector<Json> rows;
  for (const std::string& line : lines(out)) rows.push_back(Json::parse(line));
  return rows;
}

Json Outcome::values(const std::string& key) const {
  Json found = Json::array();
  for (const Json& row : json_lines()) {
    found.push_back(row.contains(key) ? row[key] : Json("absent"));
  }
  return found;
}

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
  return stream << "exit " << outcome.code << "\n"
                << outcome.out.substr(0, 2000) << outcome.err.substr(0, 4000);
}

Process::Process(const Scratch& folder, const std::string& command) {
  const std::string script =
      "exec </dev/null >" + shell_quoted(streams_.write("out", "")) + " 2>" +
      shell_quoted(streams_.write("err", "")) +
      "; unset STEPBASE_DB; set -o pipefail; PATH=" + shell_quoted(build_path("bin")) +
      ":$PATH; cd " + shell_quoted(folder.path()) + "\n" + command;
  id_ = fork();
  if (id_ < 0) throw std::runtime_error("cannot fork");
  if (id_ > 0) return;
  std::signal(SIGINT, SIG_DFL);
  execlp("bash", "bash", "-c", script.c_str(), nullptr);
  _exit(127);
}

Process::~Process() {
  if (id_ == 0) return;
  signal(SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const { kill(id_, number); }

Outcome Process::wait() {
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
          read_file(streams_.path("out")), err()};
}

Outcome run(const Scratch& folder, const std::string& command) {
  return Process(folder, command).wait();
}

Outcome must(const Scratch& folder, const std::string& command) {
  Outcome outcome = run(folder, command);
  if (outcome.code != 0) {
    throw std::runtime_error(command + ": " + ::testing::PrintToString(outcome));
  }
  return outcome;
}

std::string shell_quoted(const std::string& word) {
  std::string quoted = "'";
  for (const char symbol : word) quoted += symbol == '\'' ? "'\\''" : std::string(1, symbol);
  return quoted + "'";
}

void wait_until(const std::function<bool()>& holds) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (!holds()) {
    if (std::chrono::steady_clock::now() > end) throw std::runtime_error("gave up waiting");
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

void add_usual_database(const Scratch& folder) {
  const std::string shared = shell_quoted(build_path("tests/usual.db"));
  must(folder, "stepbase-gen --db " + shared + " && cp " + shared + " stepbase.db");
}

void add_fixture(const Scratch& folder, int format) {
  folder.write("stepbase.db",
               read_file(source_path("tests/schema/format-" + std::to_string(format) + ".db")));
}

std::string digest_of(const Scratch& folder, const std::string& database) {
  return must(folder, "stepbase info --format json --db " + database).json().at("digest");
}

std::string stock_sql(const Scratch& folder, const std::string& sql, const std::string& database) {
  std::string out = must(folder, "sqlite3 -readonly " + database + " " + shell_quoted(sql)).out;
  if (!out.empty()) out.pop_back();
  return out;
}

Outcome our_sql(const Scratch& folder, const std::string& sql) {
  return run(folder, "stepbase sql " + shell_quoted(sql));
}

std::string our_rows(const Scratch& folder, const std::string& sql) {
  return must(folder, "stepbase sql " + shell_quoted(sql)).out;
}

void expect_refusal(const Outcome& outcome, int code, const std::string& text) {
  EXPECT_EQ(outcome.code, code) << outcome;
  EXPECT_EQ(outcome.out, "") << outcome;
  EXPECT_EQ(lines(outcome.err).size(), 1) << outcome;
  EXPECT_THAT(outcome.err, ::testing::HasSubstr(text));
}

}  // namespace stepbase::testing
