#pragma once

#include <iconv.h>

#include <memory>
#include <string>

namespace stepbase {

// Turns a stream of bytes in one encoding into UTF-8.
class Converter {
 public:
  // Throws if iconv does not know the name.
  explicit Converter(const std::string& encoding);

  // Converts `text` in place, and keeps half a character for the next call. False, and cut short,
  // at bytes that the encoding does not allow, or if the last ones end inside a character.
  bool convert(std::string& text, bool is_last);

 private:
  std::unique_ptr<void, int (*)(iconv_t)> handle_{nullptr, iconv_close};
  std::string waiting_;
};

}  // namespace stepbase
