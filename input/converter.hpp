#pragma once

#include <iconv.h>

#include <memory>
#include <string>
#include <string_view>

namespace stepbase {

// Turns a stream of bytes in one encoding into UTF-8.
class Converter {
 public:
  // Throws if iconv does not know the name.
  explicit Converter(const std::string& encoding);

  // Appends to `text` what can be converted, and keeps half a character for the next call. False at
  // bytes that the encoding does not allow, or if the last ones end inside a character.
  bool convert(std::string_view bytes, bool are_last, std::string& text);

 private:
  std::unique_ptr<void, int (*)(iconv_t)> handle_{nullptr, iconv_close};
  std::string waiting_;
};

}  // namespace stepbase
