#include "input/text/converter.hpp"

#include <cerrno>
#include <cstdint>

#include "base/error.hpp"

namespace stepbase {

Converter::Converter(const std::string& encoding) {
  iconv_t handle = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(handle) == -1) {
    throw bad_input("there is no encoding {}; `iconv --list` shows the names", excerpt(encoding));
  }
  handle_.reset(handle);
}

bool Converter::convert(std::string& text, bool is_last) {
  char* in = waiting_.append(text).data();
  std::size_t in_left = waiting_.size();
  std::size_t out_left = 12 * in_left + 16;  // the most for a byte, in TSCII
  text.resize(out_left);
  char* out = text.data();
  const bool is_wrong =
      iconv(handle_.get(), &in, &in_left, &out, &out_left) == SIZE_MAX && errno == EILSEQ;
  if (is_last) iconv(handle_.get(), nullptr, nullptr, &out, &out_left);
  text.resize(text.size() - out_left);
  waiting_.erase(0, waiting_.size() - in_left);
  return !is_wrong && (!is_last || waiting_.empty() || waiting_ == "\x1A");  // Ctrl-Z after UTF-16
}

}  // namespace stepbase
