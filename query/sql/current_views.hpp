#pragma once

#include "schema/layout.hpp"

namespace stepbase {

// Gives a connection the newest views, whatever the format of its file, and puts the virtual tables
// in the place of the three largest. All are temporary, and so hide the file's own. A name that the
// user has taken stays theirs. The connection must have the SQL functions.
void add_current_views(Database& database, const Layout& layout);

}  // namespace stepbase
