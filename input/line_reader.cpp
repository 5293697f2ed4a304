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

Error LineReader::error_at(std::uint64_t line, std::string_view message) const {
  return bad_input("{} line {}: {}", name_, line, message);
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
  if (count < 0) throw bad_input("cannot read {}: {}", name_, std::strerror(errno));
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
  if (text.empty()) return;
  if (std::exchange(after_cr_, text.back() == '\r') && text[0] == '\n') text.erase(0, 1);
  std::string_view rest = text;
  for (std::size_t cr = 0; (cr = rest.find('\r')) != std::string::npos;
       rest.remove_prefix(cr + 1)) {
    text_.append(rest, 0, cr).append(rest.substr(cr).starts_with("\r\n") ? "" : "\n");
  }
  text_ += rest;
}

bool LineReader::wait_for_end(std::size_t& end) {
  for (std::size_t searched = 0;;) {
    end = std::string_view(text_).find('\n', start_ + searched);
    searched = std::min(end, text_.size()) - start_;
    if (searched > max_line_bytes) {
      throw unreadable(Cause::other, "the line is past the limit of 64 MB");
    }
    if (end != std::string::npos) return true;
    if (is_broken_) {
      throw unreadable(Cause::wrong_encoding, "the bytes are not " + options_.encoding);
    }
    if (has_ended_ && searched == 0) return false;
    if (has_ended_) text_ += '\n';
    if (!has_ended_) fill();
  }
}

std::optional<std::string_view> LineReader::read_line() {
  std::size_t end = 0;
  if (!find_end(end)) return std::nullopt;
  std::string_view line = text_to(end);
  start_ = end + 1;
  while (line.ends_with('\x1A')) line.remove_suffix(1);  // Ctrl-Z
  if (line.find('\0') != std::string_view::npos) {
    throw unreadable(Cause::nul_byte,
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
  throw unreadable(Cause::wrong_encoding, "the bytes are neither UTF-8 nor " + encoding);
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
  std::optional<std::string_view> line;
  if (ahead_.empty()) {
    line = read_line();
  } else {
    line = given_ = std::move(ahead_.front());
    ahead_.pop_front();
  }
  line_ += line ? 1 : 0;
  return line;
}

void LineReader::drop(std::size_t lines) {
  for (; lines > 0; --lines) next();
}

void LineReader::for_each(const std::function<void(std::string_view)>& take) {
  while (const std::optional<std::string_view> line = next()) {
    try {
      take(*line);
    } catch (const Error& failure) {
      if (failure.kind() != Error::Kind::bad_input) throw;
      throw CausedError(cause_of(failure), error(failure.what()));
    }
  }
}

}  // namespace stepbase
