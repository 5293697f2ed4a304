// Standard output and standard error.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace stepbase {

// Thrown when the reader of standard output has gone, which is no fault.
struct OutputClosed {};

// Results are buffered. Both throw if they cannot be written.
void print(std::string_view text);
void print_line(std::string_view text);  // made printable
void flush_output();
// For a command whose exit code is a verdict, which must not turn into 0 when its reader goes.
void flush_unless_closed();

// From now on, results whose reader has gone are dropped, and the command goes on.
void outlive_output_reader();

// While one lasts, its action runs before each write of results, which may wait for their reader.
class BeforeOutput {
 public:
  explicit BeforeOutput(std::function<void()> action);
  BeforeOutput(const BeforeOutput&) = delete;
  BeforeOutput& operator=(const BeforeOutput&) = delete;
  ~BeforeOutput();
};

// One line on standard error, made printable, after the results so far.
void print_message(const std::string& message);

// A line on standard error that the next one, or any message, replaces. Only for terminals.
// It is left out where it could mix with results. Unlike the others, any thread may call it.
void print_status(std::string_view status);

bool output_is_terminal();
bool errors_are_terminal();
// True on a terminal, unless NO_COLOR or TERM=dumb asks for plain text.
bool output_takes_colour();
int terminal_width();

}  // namespace stepbase
