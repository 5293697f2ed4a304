#include "cli/output_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "base/error.hpp"
#include "base/text.hpp"

namespace stepbase {
namespace {

// False, with errno set, if any of it may not have been written. Closes the file.
bool write_and_close(std::FILE* file, std::string_view bytes, bool must_be_durable) {
  if (file == nullptr) return false;
  const bool is_written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                          std::fflush(file) == 0 && (!must_be_durable || fsync(fileno(file)) == 0);
  return std::fclose(file) == 0 && is_written;
}

// Whoever opened such a file goes on writing to it, so it must not be replaced.
bool names_a_descriptor(std::string_view path) {
  return path == "/dev/stdout" || path == "/dev/stderr" || path.starts_with("/dev/fd/") ||
         path.starts_with("/proc/");
}

bool is_sqlite_file(const std::string& path) {
  std::error_code missing;
  std::string start;
  if (std::filesystem::is_regular_file(path, missing)) {  // reading a pipe would wait
    start.resize(16);
    std::ifstream(path).read(start.data(), std::ssize(start));
  }
  // An empty file is an empty database, if that is what its name says.
  if (std::filesystem::file_size(path, missing) == 0) {
    return is_one_of(std::filesystem::path(path).extension().string(),
                     {".db", ".sqlite", ".sqlite3"});
  }
  return start == std::string("SQLite format 3") + '\0';
}

// Gives an open file the mode of another, and its owner where that is allowed.
void take_permissions(int file, const struct stat& other) {
  if (fchown(file, other.st_uid, other.st_gid) != 0) std::ignore = fchown(file, -1, other.st_gid);
  fchmod(file, other.st_mode & ALLPERMS);  // some file systems have none
}

// `old` is the status of the file that is there, if any.
bool replace_file(const std::string& path, std::string_view bytes, const struct stat* old) {
  if (old != nullptr && access(path.c_str(), W_OK) != 0) return false;
  const std::string draft =
      std::filesystem::path(path).replace_filename(formatted(".stepbase-{}", getpid()));
  unlink(draft.c_str());  // of a killed process that had this number
  std::FILE* file = std::fopen(draft.c_str(), "wxe");
  if (file != nullptr && old != nullptr) take_permissions(fileno(file), *old);
  if (write_and_close(file, bytes, old != nullptr) &&
      std::rename(draft.c_str(), path.c_str()) == 0) {
    return true;
  }
  const int cause = errno;
  unlink(draft.c_str());
  errno = cause;
  return false;
}

}  // namespace

std::string past_links(const std::string& path) {
  constexpr int most_links = 40;
  std::filesystem::path end = path;
  std::error_code ignored;
  for (int links = 0; std::filesystem::is_symlink(end, ignored); ++links) {
    if (links == most_links) throw storage_error("{} is a loop of symbolic links", path);
    end = end.parent_path() / std::filesystem::read_symlink(end);
  }
  return end;
}

void require_no_database(const std::string& path) {
  const std::string file = past_links(path);
  for (const std::string_view suffix : {"", "-journal", "-wal", "-shm"}) {
    if (file.ends_with(suffix) && is_sqlite_file(file.substr(0, file.size() - suffix.size()))) {
      throw bad_input("{} is {}an SQLite database, which no output replaces; name another file",
                      path, suffix.empty() ? "" : "part of ");
    }
  }
}

void write_file(const std::string& path, std::string_view bytes) {
  require_no_database(path);
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  const bool is_stream = exists && (!S_ISREG(old.st_mode) || names_a_descriptor(path));
  const bool is_written = is_stream
                              ? write_and_close(std::fopen(path.c_str(), "we"), bytes, false)
                              : replace_file(past_links(path), bytes, exists ? &old : nullptr);
  if (!is_written) throw storage_error("cannot write {}: {}", path, std::strerror(errno));
}

}  // namespace stepbase
