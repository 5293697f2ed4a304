#include "input/line_reader.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include "base/utf8.hpp"

namespace stepbase {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t read_size = 1 << 16;
constexpr char control_z = '\x1A';

struct Signature {
  std::string_view bytes;
  const char* meaning;
};

// UTF-32's little-endian mark begins with UTF-16's, so it comes first.
constexpr std::array<Signature, 5> byte_order_marks{{{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                     {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                     {"\xFF\xFE", "UTF-16LE"},
                                                     {"\xFE\xFF", "UTF-16BE"},
                                                     {"\xEF\xBB\xBF", "UTF-8"}}};

constexpr std::array<Signature, 7> other_formats{
    {{"PK\3\4", "a zip archive or a spreadsheet; unpack it, or save it as CSV"},
     {"\xD0\xCF\x11\xE0", "an Office document; save it as CSV or plain text"},
     {"\x1F\x8B", "compressed with gzip; unpack it"},
     {"\xFD\x37zXZ", "compressed with xz; unpack it"},
     {"%PDF-", "a PDF; save it as plain text"},
     {"{\\rtf", "rich text; save it as plain text"},
     {"SQLite format 3", "an SQLite database, not text"}}};

// A control character other than a line feed, or a byte that is not ASCII.
bool is_odd_byte(char byte) { return static_cast<signed char>(byte) < ' ' && byte != '\n'; }

std::size_t first_odd_byte(std::string_view text, std::size_t at) {
  constexpr std::size_t stride = 64;  // with no exit inside it, the compiler makes this loop SIMD
  for (; at + stride <= text.size(); at += stride) {
    unsigned char any = 0;
    for (std::size_t next = 0; next < stride; ++next) any |= is_odd_byte(text[at + next]) ? 1 : 0;
    if (any != 0) break;
  }
  while (at < text.size() && !is_odd_byte(text[at])) ++at;
  return at;
}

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

bool LineReader::can_read() const {
  pollfd request{.fd = file_, .events = POLLIN};
  return poll(&request, 1, 0) != 0;
}

// A byte order mark outranks a named encoding: it is what the file says of itself.
void LineReader::choose_encoding(std::string& bytes) {
  for (const Signature& format : other_formats) {
    if (bytes.starts_with(format.bytes)) throw bad_input("{} is {}", name_, format.meaning);
  }
  for (const Signature& mark : byte_order_marks) {
    if (!bytes.starts_with(mark.bytes)) continue;
    bytes.erase(0, mark.bytes.size());
    options_.encoding = mark.meaning;
    converter_.emplace(options_.encoding);
    return;
  }
}

void LineReader::fill() {
  std::optional<InputWait> wait;
  if (!can_read()) {
    wait.emplace();
    options_.before_wait();
  }
  reading_->advance(last_read_);
  const std::size_t held = bytes_.size();
  bytes_.resize(held + read_size);
  ssize_t count = 0;
  do {
    count = read(file_, bytes_.data() + held, read_size);
  } while (count < 0 && errno == EINTR);
  if (count < 0) throw bad_input("cannot read {}: {}", name_, std::strerror(errno));
  bytes_.resize(held + count);
  last_read_ = count;
  has_ended_ = count == 0;
  if (!has_begun_) {
    const auto may_become = [&](const Signature& mark) { return mark.bytes.starts_with(bytes_); };
    if (!has_ended_ && std::ranges::any_of(byte_order_marks, may_become)) return;
    choose_encoding(bytes_);
    has_begun_ = true;
  }

  text_.erase(0, start_);
  scanned_ -= std::exchange(start_, 0);
  plain_end_ = 0;
  if (converter_) {
    is_broken_ = !converter_->convert(bytes_, text_) || (has_ended_ && !converter_->finish(text_));
  } else {
    text_ += bytes_;
  }
  bytes_.clear();
}

// Moves `scanned_` to the end of the next line, or to the end of the text if it has none.
bool LineReader::find_line_end() {
  if (after_cr_ && start_ < text_.size()) {
    if (text_[start_] == '\n') scanned_ = ++start_;
    after_cr_ = false;
  }
  if (plain_end_ <= scanned_) plain_end_ = first_odd_byte(text_, scanned_);
  scanned_ = std::min(std::string_view(text_.data(), plain_end_).find('\n', scanned_), plain_end_);
  for (; scanned_ < text_.size() && text_[scanned_] != '\n' && text_[scanned_] != '\r';
       ++scanned_) {
    is_plain_ = false;
  }
  if (scanned_ - start_ > max_line_bytes) {
    throw error_at(line_ + 1,
                   formatted("the line is past the limit of {} MB", max_line_bytes >> 20));
  }
  return scanned_ < text_.size();
}

bool LineReader::is_ready() {
  while (!find_line_end() && !has_ended_ && !is_broken_) {
    if (!can_read()) return false;
    fill();
  }
  return true;
}

std::optional<std::string_view> LineReader::next() {
  while (!find_line_end()) {
    if (is_broken_) {
      throw CausedError(Cause::wrong_encoding,
                        error_at(line_ + 1, "the bytes are not " + options_.encoding));
    }
    if (has_ended_ && start_ == scanned_) return std::nullopt;
    if (has_ended_) text_ += '\n';
    if (!has_ended_) fill();
  }
  const std::string_view line(text_.data() + start_, scanned_ - start_);
  after_cr_ = text_[scanned_] == '\r';
  start_ = ++scanned_;
  ++line_;
  was_plain_ = std::exchange(is_plain_, true);
  return was_plain_ ? line : checked(line);
}

std::string_view LineReader::checked(std::string_view line) {
  while (line.ends_with(control_z)) line.remove_suffix(1);
  if (line.find('\0') != std::string_view::npos) {
    throw CausedError(Cause::nul_byte, error("a NUL byte; this is not text, or is UTF-16"));
  }
  if (is_utf8(line)) return line;
  const std::string encoding =
      options_.fallback_encoding.empty() ? "Windows-1252" : options_.fallback_encoding;
  if (!fallback_) {
    fallback_.emplace(encoding);
    options_.note(
        formatted("{} line {} is not UTF-8; such lines are read as {} (--encoding names another)",
                  name_, line_, encoding));
  }
  mended_.clear();
  if (!fallback_->convert(line, mended_) || !fallback_->finish(mended_)) {
    throw CausedError(Cause::wrong_encoding, error("the bytes are neither UTF-8 nor " + encoding));
  }
  return mended_;
}

}  // namespace stepbase
