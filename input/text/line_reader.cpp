#include "input/text/line_reader.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include "base/utf8.hpp"

namespace stepbase {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t read_size = 1 << 16;

// The byte order marks. UTF-32's little-endian one begins with UTF-16's, so it comes first.
constexpr std::array<std::pair<std::string_view, const char*>, 5> boms{
    {{"\xFF\xFE\0\0"sv, "UTF-32LE"},
     {"\0\0\xFE\xFF"sv, "UTF-32BE"},
     {"\xFF\xFE", "UTF-16LE"},
     {"\xFE\xFF", "UTF-16BE"},
     {"\xEF\xBB\xBF", "UTF-8"}}};

thread_local std::function<void(std::string_view)> standard_input_watcher;

std::string_view take_prefix(std::string_view& text, std::size_t size) {
  const std::string_view prefix = text.substr(0, size);
  text.remove_prefix(prefix.size());
  return prefix;
}

}  // namespace

StandardInputWatch::StandardInputWatch(std::function<void(std::string_view)> action) {
  standard_input_watcher = std::move(action);
}

StandardInputWatch::~StandardInputWatch() { standard_input_watcher = nullptr; }

LineReader::LineReader(const std::string& path, TextOptions options)
    : name_(path == "-" ? "standard input" : path), options_(std::move(options)) {
  if (!options_.encoding.empty()) {
    converter_.emplace(options_.encoding);
    as_utf8_.emplace("UTF-8");
  }
  const InputWait wait;  // a named pipe opens only once it has a writer
  if (path != "-") file_ = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file_ < 0) throw bad_input("cannot read {}: {}", name_, std::strerror(errno));
  struct stat status {};
  struct stat input {};
  reading_.emplace("reading " + name_, fstat(file_, &status) == 0 ? status.st_size : 0);
  is_file_ = S_ISREG(status.st_mode);
  is_standard_input_ = fstat(STDIN_FILENO, &input) == 0 && input.st_dev == status.st_dev &&
                       input.st_ino == status.st_ino;
}

LineReader::~LineReader() {
  if (file_ != STDIN_FILENO) close(file_);
}

std::string LineReader::read_bytes() {
  std::optional<InputWait> wait;
  if (pollfd request{.fd = file_, .events = POLLIN}; poll(&request, 1, 0) == 0) {
    wait.emplace();
    options_.before_wait();
  }
  reading_->advance(last_read_);
  std::string bytes(read_size, '\0');
  const ssize_t count = TEMP_FAILURE_RETRY(read(file_, bytes.data(), bytes.size()));
  if (count < 0) {
    throw CausedError(Cause::cannot_read,
                      bad_input("cannot read {}: {}", name_, std::strerror(errno)));
  }
  bytes.resize(last_read_ = count);
  has_ended_ = count == 0;
  has_stalled_ = false;
  if (is_standard_input_ && standard_input_watcher) standard_input_watcher(bytes);
  return bytes;
}

// An 8-bit encoding turns any bytes into text, so a file in UTF-8 would become garbage in silence.
void LineReader::convert(std::string& bytes) {
  std::string utf8 = as_utf8_ ? bytes : "";
  if (as_utf8_ && !as_utf8_->convert(utf8, has_ended_)) as_utf8_.reset();
  is_broken_ = !converter_->convert(bytes, has_ended_);
  differs_from_utf8_ |= !is_ascii(utf8) && bytes != utf8;
  if (as_utf8_ && differs_from_utf8_ && has_ended_) {
    throw CausedError(Cause::is_utf8,
                      bad_input("{} is UTF-8, and not {}", name_, options_.encoding));
  }
}

std::string LineReader::read_text() {
  const bool is_at_top = last_read_ == 0;
  std::string bytes = read_bytes();
  for (const auto& [bom, encoding] : boms) {  // a BOM outranks a named encoding
    while (is_at_top && !has_ended_ && bom.starts_with(bytes)) bytes += read_bytes();
    if (!is_at_top || !bytes.starts_with(bom)) continue;
    bytes.erase(0, bom.size());
    converter_.emplace(options_.encoding = encoding);
    as_utf8_.reset();
    break;
  }
  if (converter_) convert(bytes);
  if (!after_cr_ && bytes.find('\r') == std::string::npos) return bytes;
  std::string text;
  for (const char symbol : bytes) {
    if (symbol != '\n' || !after_cr_) text += symbol == '\r' ? '\n' : symbol;
    after_cr_ = symbol == '\r';
  }
  return text;
}

bool LineReader::fill() {
  unread_ = take_prefix(rest_, rest_.rfind('\n') + 1);
  if (!unread_.empty()) return true;
  for (joined_ = std::exchange(rest_, {}); !joined_.ends_with('\n');) {
    if (is_broken_) refuse(Cause::wrong_encoding, "the bytes are not " + options_.encoding);
    if (has_ended_ && joined_.empty()) return false;
    rest_ = text_ = has_ended_ ? "\n" : read_text();
    joined_ += take_prefix(rest_, rest_.find('\n'));
    if (joined_.size() > max_line_bytes) {
      refuse(Cause::other, "the line is past the limit of 64 MB");
    }
    joined_ += take_prefix(rest_, 1);
  }
  unread_ = joined_;
  return true;
}

bool LineReader::read_line(std::string& line) {
  if (unread_.empty() && !fill()) return false;
  line = unread_.substr(0, unread_.find('\n'));
  unread_.remove_prefix(line.size() + 1);
  while (line.ends_with('\x1A')) line.pop_back();  // Ctrl-Z
  if (line.find('\0') != std::string::npos) {
    refuse(Cause::nul_byte,
           "a NUL byte; this is not text (unpack an archive, save a spreadsheet as CSV), "
           "or is UTF-16");
  }
  if (!is_utf8(line)) refuse(Cause::wrong_encoding, "the bytes are not UTF-8");
  return true;
}

std::optional<std::string_view> LineReader::peek(std::size_t lines) {
  for (std::string line; ahead_.size() <= lines; ahead_.push_back(line)) {
    if (!read_line(line)) return std::nullopt;
  }
  return ahead_[lines];
}

bool LineReader::stalls(std::size_t lines) {
  const bool is_here = ahead_.size() > lines || !unread_.empty() || !rest_.empty() || has_ended_;
  if (!options_.may_await_replies || is_here) return false;
  if (has_stalled_) return true;
  options_.before_wait();
  const InputWait wait;
  pollfd request{.fd = file_, .events = POLLIN};
  return has_stalled_ = TEMP_FAILURE_RETRY(poll(&request, 1, 1000)) == 0;
}

std::optional<std::string_view> LineReader::next() {
  if (!ahead_.empty()) {
    given_ = std::move(ahead_.front());
    ahead_.pop_front();
  } else if (!read_line(given_)) {
    return std::nullopt;
  }
  ++line_;
  return given_;
}

}  // namespace stepbase
