// The one way into users' text files. Whatever the encoding and line ends, it gives UTF-8 lines.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/activity.hpp"
#include "base/error.hpp"
#include "input/text/converter.hpp"

namespace stepbase {

inline constexpr std::size_t max_line_bytes = 64 << 20;

struct TextOptions {
  // Empty for UTF-8. A byte order mark overrules it.
  std::string encoding{};
  Notes note = ignore_note;
  // Called before a read that would wait, so that answers can be flushed first.
  std::function<void()> before_wait = [] {};
  // The writer of a pipe may wait for a reply to each line; see `stalls`.
  bool may_await_replies = false;
};

// While one lasts, its action sees every byte that a LineReader of its thread takes from standard
// input.
class StandardInputWatch {
 public:
  explicit StandardInputWatch(std::function<void(std::string_view)> action);
  StandardInputWatch(const StandardInputWatch&) = delete;
  StandardInputWatch& operator=(const StandardInputWatch&) = delete;
  ~StandardInputWatch();
};

// Streams a file, or standard input for "-". What it gives never depends on how a pipe cuts the
// bytes.
class LineReader {
 public:
  LineReader(const std::string& path, TextOptions options);
  ~LineReader();

  // The next line without its end, valid until another is given; none at the end of the file.
  std::optional<std::string_view> next();
  // The line that many after the next, valid until it is given.
  std::optional<std::string_view> peek(std::size_t lines);
  // True if the writer may await replies, and does not send that line within a second. The lines
  // before it must have been peeked at. Never true for a file.
  bool stalls(std::size_t lines);
  [[nodiscard]] bool is_file() const { return is_file_; }
  void drop(std::size_t lines) {
    for (; lines > 0; --lines) next();
  }
  // Drops lines by a test of their bytes, which may not be UTF-8, and counts them. It stops at a
  // line that was peeked at, and after a million, since a pipe may have no end.
  std::uint64_t drop_while(const auto& is_unwanted) {
    std::uint64_t count = 0;
    for (; count < 1'000'000 && ahead_.empty() && (!unread_.empty() || fill()); ++count, ++line_) {
      const std::size_t end = unread_.find('\n');
      if (!is_unwanted(unread_.substr(0, end))) break;
      unread_.remove_prefix(end + 1);
    }
    return count;
  }
  // Gives what `work` returns, and adds the last line's place to its errors that have none.
  auto at_line(const auto& work) const try { return work(); } catch (const Error& failure) {
    const bool has_place = std::string_view(failure.what()).starts_with(name_ + " line ");
    if (has_place || failure.kind() != Error::Kind::bad_input) throw;
    throw CausedError(cause_of(failure), error(failure.what()));
  }
  // Does so for each line that is left.
  void for_each(const std::function<void(std::string_view)>& take) {
    while (const std::optional<std::string_view> line = next()) at_line([&] { take(*line); });
  }

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::uint64_t line() const { return line_; }  // of the last one given, from 1
  // "words.txt line 7: message"
  [[nodiscard]] Error error(std::string_view message) const { return error_at(line_, message); }
  [[nodiscard]] Error error_at(std::uint64_t line, std::string_view message) const {
    return bad_input("{} line {}: {}", name_, line, message);
  }

 private:
  [[nodiscard]] std::uint64_t unread_line() const { return line_ + ahead_.size() + 1; }
  [[noreturn]] void refuse(Cause cause, std::string_view message) const {
    throw CausedError(cause, error_at(unread_line(), message));
  }
  std::string read_bytes();
  std::string read_text();  // as UTF-8, with '\n' for each line end
  bool fill();              // until a line is whole; false at the end of the file
  bool read_line(std::string& line);
  void convert(std::string& bytes);

  std::string name_;
  TextOptions options_;
  int file_ = 0;
  std::optional<Activity> reading_;
  std::optional<Converter> converter_;
  std::optional<Converter> as_utf8_;  // while the bytes in a named encoding are valid UTF-8 too
  std::string text_;                  // of the last read
  std::string joined_;                // the line that its start completes
  std::string_view unread_;           // whole lines of either
  std::string_view rest_;             // of `text_`, after those
  std::deque<std::string> ahead_;     // read, but not given
  std::string given_;
  std::size_t last_read_ = 0;  // bytes that count as progress once they are used up
  std::uint64_t line_ = 0;
  bool is_standard_input_ = false;  // by any name, such as /dev/stdin
  bool differs_from_utf8_ = false;
  bool is_file_ = false;
  bool has_stalled_ = false;  // since the last read
  bool after_cr_ = false;
  bool has_ended_ = false;
  bool is_broken_ = false;  // the bytes after `text_` are not in the encoding
};

}  // namespace stepbase
