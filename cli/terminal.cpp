#include "cli/terminal.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <mutex>

#include "base/error.hpp"
#include "base/utf8.hpp"

namespace stepbase {
namespace {

constexpr std::size_t flush_size = 1 << 16;

// What the process has not yet written, and what it has left on the terminal.
struct Streams {
  std::string output;
  std::function<void()> before_output;
  bool outlives_reader = false;
  std::mutex turn;  // to write, and for what follows
  std::size_t status_size = 0;
  bool may_show_status = true;
};

Streams& streams() {
  static Streams the_streams;
  return the_streams;
}

// Returns 0 or the error.
int write_all(int file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = write(file, text.data(), text.size());
    if (count >= 0) {
      text.remove_prefix(count);
    } else if (errno == EAGAIN) {
      pollfd request{.fd = file, .events = POLLOUT};
      poll(&request, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

// Spaces wipe the old line, so that it needs no escape codes. The caller has the turn.
void replace_status(std::string_view status) {
  std::size_t& old_size = streams().status_size;
  if (status.empty() && old_size == 0) return;
  write_all(STDERR_FILENO, formatted("\r{:{}}\r{}", "", old_size, status));
  old_size = status.size();
}

bool output_is_pipe() {
  struct stat status {};
  return fstat(STDOUT_FILENO, &status) == 0 &&
         (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode));
}

// Keeps the status away from these results: it must not follow half a line, and the reader of a
// pipe may put them on the terminal at any later time.
void make_way_for(std::string_view results) {
  static const bool is_terminal = output_is_terminal();
  static const bool is_pipe = output_is_pipe();
  if (!is_terminal && !is_pipe) return;
  replace_status("");
  streams().may_show_status = is_terminal && results.ends_with('\n');
}

int width_of(int terminal, int least) {
  constexpr int usual_width = 80;
  winsize size{};
  return ioctl(terminal, TIOCGWINSZ, &size) == 0 && size.ws_col >= least ? size.ws_col
                                                                         : usual_width;
}

// A line that wraps cannot be wiped. Its end has the figures, so that is what is kept.
std::string_view fitted(std::string_view status) {
  const std::size_t room = width_of(STDERR_FILENO, 1) - 1;
  while (status.size() > room || !is_utf8(status)) status.remove_prefix(1);
  return status;
}

bool is_set(const char* variable, std::string_view unless = "") {
  const char* value = std::getenv(variable);
  return value != nullptr && value != unless;
}

}  // namespace

void print(std::string_view text) {
  // A line is finished first, unless it is a long one: no status can follow half of it.
  const std::size_t size = streams().output.append(text).size();
  if (size >= flush_size && (text.ends_with('\n') || size >= 2 * flush_size)) flush_output();
}

void print_line(std::string_view text) { print(printable(text) + '\n'); }

void flush_output() {
  if (streams().output.empty()) return;
  if (streams().before_output) streams().before_output();
  const std::scoped_lock lock(streams().turn);
  make_way_for(streams().output);
  const int failure = write_all(STDOUT_FILENO, streams().output);
  streams().output.clear();
  if (failure == EPIPE && !streams().outlives_reader) throw OutputClosed{};
  if (failure == 0 || failure == EPIPE) return;
  throw storage_error("cannot write standard output: {}", std::strerror(failure));
}

void flush_unless_closed() {
  try {
    flush_output();
  } catch (const OutputClosed&) {  // the next full buffer finds it again
  }
}

void outlive_output_reader() { streams().outlives_reader = true; }

BeforeOutput::BeforeOutput(std::function<void()> action) {
  streams().before_output = std::move(action);
}

BeforeOutput::~BeforeOutput() { streams().before_output = nullptr; }

void print_message(const std::string& message) {
  flush_unless_closed();
  const std::scoped_lock lock(streams().turn);
  replace_status("");
  write_all(STDERR_FILENO, printable(message) + '\n');
}

void print_status(std::string_view status) {
  const std::scoped_lock lock(streams().turn);
  if (streams().may_show_status) replace_status(status.empty() ? "" : fitted(printable(status)));
}

bool output_is_terminal() { return isatty(STDOUT_FILENO) == 1; }

bool errors_are_terminal() { return isatty(STDERR_FILENO) == 1; }

bool output_takes_colour() {
  return output_is_terminal() && !is_set("NO_COLOR") && is_set("TERM", "dumb");
}

int terminal_width() { return width_of(STDOUT_FILENO, 40); }

}  // namespace stepbase
