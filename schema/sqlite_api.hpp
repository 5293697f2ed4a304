// The one way to SQLite's functions. With SQLITE_CORE they are the linked library's; without it
// they are those of the program that loaded the extension.
#pragma once

#include <sqlite3ext.h>

SQLITE_EXTENSION_INIT3
