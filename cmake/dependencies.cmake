# Every dependency comes from the system; scripts/packages names Debian's packages.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(hwy 1.0 REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)
find_path(FMT_INCLUDE_DIR fmt/core.h REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(LEMON_INCLUDE_DIR lemon/network_simplex.h REQUIRED)
include_directories(SYSTEM ${FMT_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR} ${LEMON_INCLUDE_DIR}
                    ${Boost_INCLUDE_DIRS} ${SQLite3_INCLUDE_DIRS})

# Makes `target` for a library. A query's time is mostly process start, so the programs take its
# archive where there is one. That need not be position-independent, so shared objects never do.
function(find_linked_library target name)
  find_library(${name}_shared ${name} REQUIRED)
  find_library(${name}_archive NAMES lib${name}.a ${name} REQUIRED)
  set(is_program "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>")
  set(takes_archive "$<AND:$<BOOL:${STEPBASE_STATIC_LIBRARIES}>,${is_program}>")
  add_library(${target} INTERFACE IMPORTED)
  target_link_libraries(${target} INTERFACE
                        $<IF:${takes_archive},${${name}_archive},${${name}_shared}>)
endfunction()
find_linked_library(linked::sqlite sqlite3)
find_linked_library(linked::re2 re2)
pkg_check_modules(RE2 REQUIRED re2)
list(REMOVE_ITEM RE2_LIBRARIES re2) # which leaves Abseil, for the releases that need it
target_link_libraries(linked::re2 INTERFACE ${RE2_LIBRARIES})
find_linked_library(linked::program_options boost_program_options)

# These are under the LGPL, by which a user must be able to replace them, so they are always shared.
foreach(name gmp unistring)
  find_library(${name}_shared ${name} REQUIRED)
  add_library(linked::${name} INTERFACE IMPORTED)
  target_link_libraries(linked::${name} INTERFACE ${${name}_shared})
endforeach()
