# Every dependency comes from the system; scripts/packages names Debian's packages.
find_package(Threads REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(hwy 1.0 REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_path(FMT_INCLUDE_DIR fmt/core.h REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(LEMON_INCLUDE_DIR lemon/network_simplex.h REQUIRED)
include_directories(SYSTEM ${FMT_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR} ${LEMON_INCLUDE_DIR}
                    ${Boost_INCLUDE_DIRS} ${SQLite3_INCLUDE_DIRS})

# A query's time is mostly process start, so the programs take archives where there are any.
# Archives need not be position-independent, so the shared objects take shared libraries.
find_library(SQLITE_ARCHIVE NAMES libsqlite3.a sqlite3 REQUIRED)
find_library(UTF8PROC_ARCHIVE NAMES libutf8proc.a utf8proc REQUIRED)
find_library(PROGRAM_OPTIONS_ARCHIVE NAMES libboost_program_options.a boost_program_options REQUIRED)
find_library(UTF8PROC_SHARED utf8proc REQUIRED)
set(IS_PROGRAM "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>")
