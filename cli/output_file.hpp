#pragma once

#include <string>
#include <string_view>

namespace stepbase {

// Where a path leads, also through a link to a file that is not there yet.
std::string past_links(const std::string& path);

// Throws if the path is an SQLite database, or the journal or log of one.
void require_no_database(const std::string& path);

// Replaces the file only once the new one is whole; its mode and any link to it survive. A pipe or
// a device is written directly. Throws as a failed write, or if it would replace a database.
void write_file(const std::string& path, std::string_view bytes);

}  // namespace stepbase
