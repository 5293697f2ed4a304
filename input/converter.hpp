#pragma once

#include <iconv.h>

#include <string>
#include <string_view>

namespace stepbase {

// Turns a stream of bytes in one encoding into UTF-8.
class Converter {
 public:
  // Throws if iconv does not know the name.
  explicit Converter(const std::string& encoding);
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter();

  // Appends to `text` what can be converted, and keeps half a character for the next call. False at
  // bytes that the encoding does not allow, or if the last ones end inside a character.
  bool convert(std::string_view bytes, bool are_last, std::string& text);

 private:
  iconv_t handle_;
  std::string waiting_;
};

}  // namespace stepbase
