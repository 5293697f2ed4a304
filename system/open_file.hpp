#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <string>

#include "base/error.hpp"

namespace stepbase {

// For a system call that has just failed.
inline Error cannot_write(const std::string& name) {
  return storage_error("cannot write {}: {}", name, std::strerror(errno));
}

// Owns a file descriptor. `name` is what a failure names.
class OpenFile {
 public:
  OpenFile(const std::string& path, int flags, const std::string& name)
      : descriptor_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {
    if (descriptor_ < 0) throw cannot_write(name);
  }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() { close(descriptor_); }

  [[nodiscard]] int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

}  // namespace stepbase
