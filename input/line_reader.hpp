// The one way into users' text files. Whatever the encoding and line ends, it gives UTF-8 lines.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/activity.hpp"
#include "base/error.hpp"
#include "input/converter.hpp"

namespace stepbase {

inline constexpr std::size_t max_line_bytes = 64 << 20;

struct TextOptions {
  // Empty: UTF-8, or what a BOM says; lines that are not UTF-8 are read as Windows-1252.
  std::string encoding{};
  Notes note = ignore_note;
  // Called before a read that would wait, so that answers can be flushed first.
  std::function<void()> before_wait = [] {};
  // If not empty, stands in for Windows-1252 above.
  std::string fallback_encoding{};
};

// Streams a file, or standard input for "-", holding little more than one line.
class LineReader {
 public:
  LineReader(const std::string& path, TextOptions options);
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;
  ~LineReader();

  // The next line without its end, valid until the next call; none at the end of the file.
  std::optional<std::string_view> next();
  // False if `next` would wait for a pipe or a terminal.
  bool is_ready();

  // Whether the last line given was all printable ASCII.
  [[nodiscard]] bool was_plain() const { return was_plain_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::uint64_t line() const { return line_; }  // of the last one given, from 1
  // "words.txt line 7: message"
  [[nodiscard]] Error error(std::string_view message) const { return error_at(line_, message); }
  [[nodiscard]] Error error_at(std::uint64_t line, std::string_view message) const;

 private:
  [[nodiscard]] bool can_read() const;
  bool find_line_end();
  void fill();
  void choose_encoding(std::string& bytes);
  std::string_view checked(std::string_view line);

  std::string name_;
  TextOptions options_;
  int file_ = 0;
  std::optional<Activity> reading_;
  std::optional<Converter> converter_;
  std::optional<Converter> fallback_;
  std::string bytes_;  // as read
  std::string text_;   // not yet given from `start_` on, with no line end before `scanned_`
  std::string mended_;
  std::size_t last_read_ = 0;  // bytes that count as progress once they are used up
  std::size_t start_ = 0;
  std::size_t scanned_ = 0;
  std::size_t plain_end_ = 0;  // from `scanned_` to here are only printable ASCII and line feeds
  std::uint64_t line_ = 0;
  bool is_plain_ = true;  // the next line, as far as it was scanned, is printable ASCII
  bool was_plain_ = true;
  bool after_cr_ = false;
  bool has_begun_ = false;
  bool has_ended_ = false;
  bool is_broken_ = false;  // the bytes after `text_` are not in the encoding
};

}  // namespace stepbase
