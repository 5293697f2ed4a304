include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)

# Sets a variable to the text of files of the current folder.
function(join_files variable)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(text "")
  foreach(file ${ARGN})
    file(READ ${file} part)
    string(APPEND text "${part}")
  endforeach()
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# Joins them into the header embedded/NAME.hpp, which defines `NAME`.
function(embed_text name)
  join_files(text ${ARGN})
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.hpp.in
                 ${PROJECT_BINARY_DIR}/generated/embedded/${name}.hpp @ONLY)
endfunction()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/generated)

# A position-independent program relocates its pointers at start, and packed ones take less time.
include(CheckCXXSourceCompiles)
set(packed_relocations LINKER:-z,pack-relative-relocs)
set(CMAKE_REQUIRED_LINK_OPTIONS ${packed_relocations} LINKER:--fatal-warnings)
check_cxx_source_compiles("#include <features.h>
static_assert(__GLIBC_PREREQ(2, 36));
int main() {}" HAS_PACKED_RELOCATIONS)
unset(CMAKE_REQUIRED_LINK_OPTIONS)

function(add_program name source library)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${library})
  if(STEPBASE_STATIC_LIBRARIES AND NOT STEPBASE_SANITIZE)
    target_link_options(${name} PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections
                        "$<$<BOOL:${HAS_PACKED_RELOCATIONS}>:${packed_relocations}>")
  endif()
endfunction()
