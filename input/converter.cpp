#include "input/converter.hpp"

#include <array>
#include <cerrno>
#include <cstdint>

#include "base/error.hpp"

namespace stepbase {

Converter::Converter(const std::string& encoding) : handle_(iconv_open("UTF-8", encoding.c_str())) {
  if (reinterpret_cast<std::intptr_t>(handle_) == -1) {
    throw bad_input("there is no encoding {}; `iconv --list` shows the names", excerpt(encoding));
  }
}

Converter::~Converter() { iconv_close(handle_); }

bool Converter::convert(std::string_view bytes, std::string& text) {
  waiting_.append(bytes);
  char* in = waiting_.data();
  std::size_t in_left = waiting_.size();
  int failure = E2BIG;
  while (failure == E2BIG) {
    const std::size_t start = text.size();
    std::size_t out_left = 2 * in_left + 16;
    text.resize(start + out_left);
    char* out = text.data() + start;
    failure = iconv(handle_, &in, &in_left, &out, &out_left) == SIZE_MAX ? errno : 0;
    text.resize(text.size() - out_left);
  }
  waiting_.erase(0, waiting_.size() - in_left);
  return failure != EILSEQ;
}

bool Converter::finish(std::string& text) {
  std::array<char, 16> last{};
  char* out = last.data();
  std::size_t out_left = last.size();
  iconv(handle_, nullptr, nullptr, &out, &out_left);
  text.append(last.data(), out);
  return waiting_.empty() || waiting_ == "\x1A";  // Ctrl-Z, as one byte after UTF-16
}

}  // namespace stepbase
