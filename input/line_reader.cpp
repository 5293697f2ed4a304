#include "input/line_reader.hpp"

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

// UTF-32's little-endian mark begins with UTF-16's, so it comes first.
constexpr std::array<std::pair<std::string_view, const char*>, 5> byte_order_marks{
    {{"\xFF\xFE\0\0"sv, "UTF-32LE"},
     {"\0\0\xFE\xFF"sv, "UTF-32BE"},
     {"\xFF\xFE", "UTF-16LE"},
     {"\xFE\xFF", "UTF-16BE"},
     {"\xEF\xBB\xBF", "UTF-8"}}};

}  // namespace

LineReader::LineReader(const std::string& path, TextOptions options)
    : name_(path == "-" ? "standard input" : path), options_(std::move(options)) {
  if (!options_.encoding.empty()) converter_.emplace(options_.encoding);
  const InputWait wait;  // a named pipe opens only once it has a writer
  if (path != "-") file_ = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file_ < 0) throw bad_input("cannot read {}: {}", name_, std::strerror(errno));
  struct stat status {};
  reading_.emplace("reading " + name_, fstat(file_, &status) == 0 ? status.st_size : 0);
}

LineReader::~LineReader() {
  if (file_ != STDIN_FILENO) close(file_);
}

void LineReader::read_more() {
  std::optional<InputWait> wait;
  if (pollfd request{.fd = file_, .events = POLLIN}; poll(&request, 1, 0) == 0) {
    wait.emplace();
    options_.before_wait();
  }
  reading_->advance(last_read_);
  const std::size_t held = text_.size();
  text_.resize(held + read_size);
  ssize_t count = 0;
  do {
    count = read(file_, text_.data() + held, read_size);
  } while (count < 0 && errno == EINTR);
  if (count < 0) {
    throw CausedError(Cause::cannot_read,
                      bad_input("cannot read {}: {}", name_, std::strerror(errno)));
  }
  text_.resize(held + count);
  last_read_ = count;
  has_ended_ = count == 0;
}

void LineReader::fill() {
  const bool is_at_top = last_read_ == 0;
  const std::size_t held = text_.erase(0, start_ - start_ % 64).size();  // aligned, to read fast
  start_ %= 64;
  read_more();
  for (const auto& [mark, encoding] : byte_order_marks) {  // a mark outranks a named encoding
    while (is_at_top && !has_ended_ && mark.starts_with(text_)) read_more();
    if (!is_at_top || !text_.starts_with(mark)) continue;
    text_.erase(0, mark.size());
    converter_.emplace(options_.encoding = encoding);
    break;
  }
  if (!converter_ && !after_cr_ && text_.find('\r', held) == std::string::npos) return;
  std::string text = text_.substr(held);
  text_.resize(held);
  if (converter_) is_broken_ = !converter_->convert(std::exchange(text, {}), has_ended_, text);
  for (const char symbol : text) {
    if (symbol != '\n' || !after_cr_) text_ += symbol == '\r' ? '\n' : symbol;
    after_cr_ = symbol == '\r';
  }
}

std::optional<std::string_view> LineReader::unread_bytes() {
  for (std::size_t searched = 0;;) {
    const std::string_view rest(text_.data() + start_, text_.size() - start_);
    searched = std::min(rest.find('\n', searched), rest.size());
    if (searched > max_line_bytes) refuse(Cause::other, "the line is past the limit of 64 MB");
    if (searched < rest.size()) return rest.substr(0, searched);
    if (is_broken_) refuse(Cause::wrong_encoding, "the bytes are not " + options_.encoding);
    if (has_ended_ && searched == 0) return std::nullopt;
    if (has_ended_) text_ += '\n';
    if (!has_ended_) fill();
  }
}

std::optional<std::string_view> LineReader::read_line() {
  const std::optional<std::string_view> bytes = unread_bytes();
  if (!bytes) return std::nullopt;
  std::string_view line = *bytes;
  start_ += line.size() + 1;
  while (line.ends_with('\x1A')) line.remove_suffix(1);  // Ctrl-Z
  if (line.find('\0') != std::string_view::npos) {
    refuse(Cause::nul_byte,
           "a NUL byte; this is not text (unpack an archive, save a spreadsheet as CSV), "
           "or is UTF-16");
  }
  return is_utf8(line) ? line : from_legacy(line);
}

std::string_view LineReader::from_legacy(std::string_view line) {
  const std::string encoding =
      options_.fallback_encoding.empty() ? "Windows-1252" : options_.fallback_encoding;
  if (!legacy_) {
    legacy_.emplace(encoding);
    options_.note(
        formatted("{} line {} is not UTF-8; such lines are read as {} (--encoding names another)",
                  name_, unread_line(), encoding));
  }
  given_.clear();
  if (legacy_->convert(line, true, given_)) return given_;
  refuse(Cause::wrong_encoding, "the bytes are neither UTF-8 nor " + encoding);
}

std::optional<std::string_view> LineReader::peek(std::size_t lines) {
  while (ahead_.size() <= lines) {
    const std::optional<std::string_view> line = read_line();
    if (!line) return std::nullopt;
    ahead_.emplace_back(*line);
  }
  return ahead_[lines];
}

std::optional<std::string_view> LineReader::next() {
  const std::optional<std::string_view> line =
      ahead_.empty() ? read_line() : (given_ = std::move(ahead_.front()));
  if (!ahead_.empty()) ahead_.pop_front();
  line_ += line ? 1 : 0;
  return line;
}

}  // namespace stepbase
