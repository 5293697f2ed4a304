#pragma once

#include "schema/layout.hpp"

namespace stepbase {

// What these make is temporary, and so hides the file's own. A name that the user has taken stays
// theirs. The connection must have the SQL functions.

// Puts the virtual tables in the place of the three largest views.
void add_virtual_views(Database& database);
// The same, and the newest of the other views, whatever the format that the file has now.
void add_current_views(Database& database, const Layout& layout);

}  // namespace stepbase
