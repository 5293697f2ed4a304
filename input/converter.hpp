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

  // Appends to `text` what can be converted, and keeps half a character for the next call.
  // False if it stopped at bytes that the encoding does not allow.
  bool convert(std::string_view bytes, std::string& text);
  // Appends what the encoding held back. False if the stream ended inside a character.
  bool finish(std::string& text);

 private:
  iconv_t handle_;
  std::string waiting_;
};

}  // namespace stepbase
