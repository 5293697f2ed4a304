#pragma once

#include "schema/layout.hpp"

namespace stepbase {

// Brings a file to the newest format, inside the caller's transaction. Nothing of the user's is
// changed: where they have taken the name of a new view, that view is left out until they free it.
void migrate(Database& database, Layout& layout);

}  // namespace stepbase
