#include "cli/terminal.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "base/error.hpp"

namespace stepbase {
namespace {

constexpr std::size_t flush_size = 1 << 16;

// What the process has not yet written, and what it has left on the terminal.
struct Streams {
  std::string output;
  std::size_t status_size = 0;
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

bool is_set(const char* variable, std::string_view unless = "") {
  const char* value = std::getenv(variable);
  return value != nullptr && value != unless;
}

}  // namespace

void print(std::string_view text) {
  if (streams().output.append(text).size() >= flush_size) flush_output();
}

void print_line(std::string_view text) { print(printable(text) + '\n'); }

void flush_output() {
  if (streams().output.empty()) return;
  print_status("");
  const int failure = write_all(STDOUT_FILENO, streams().output);
  streams().output.clear();
  if (failure == EPIPE) throw OutputClosed{};
  if (failure != 0) throw storage_error("cannot write standard output: {}", std::strerror(failure));
}

void flush_unless_closed() {
  try {
    flush_output();
  } catch (const OutputClosed&) {  // the next full buffer finds it again
  }
}

void print_message(const std::string& message) {
  flush_unless_closed();
  print_status("");
  write_all(STDERR_FILENO, printable(message) + '\n');
}

// Spaces wipe the old line, so that it needs no escape codes.
void print_status(std::string_view status) {
  std::size_t& old_size = streams().status_size;
  if (status.empty() && old_size == 0) return;
  write_all(STDERR_FILENO, formatted("\r{:{}}\r{}", "", old_size, status));
  old_size = status.size();
}

bool output_is_terminal() { return isatty(STDOUT_FILENO) == 1; }

bool errors_are_terminal() { return isatty(STDERR_FILENO) == 1; }

bool output_takes_colour() {
  return output_is_terminal() && !is_set("NO_COLOR") && is_set("TERM", "dumb");
}

int terminal_width() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col >= 40 ? size.ws_col : 80;
}

}  // namespace stepbase
