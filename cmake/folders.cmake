include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)

# Makes a file of the current folder into the header embedded/NAME.hpp, which defines `NAME`.
function(embed_text name file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.hpp.in
                 ${PROJECT_BINARY_DIR}/generated/embedded/${name}.hpp @ONLY)
endfunction()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/generated)

# Packed relocations and fewer segments take a twentieth off a lookup, where the system has them.
include(CheckCXXSourceCompiles)
set(quick_start LINKER:-z,pack-relative-relocs LINKER:-z,noseparate-code)
set(CMAKE_REQUIRED_LINK_OPTIONS ${quick_start} LINKER:--fatal-warnings)
check_cxx_source_compiles("#include <features.h>
static_assert(__GLIBC_PREREQ(2, 36));
int main() {}" HAS_PACKED_RELOCATIONS)
unset(CMAKE_REQUIRED_LINK_OPTIONS)

# A program that loads only the C library at start.
function(add_program name source library)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${library})
  if(NOT STEPBASE_SANITIZE)
    target_link_options(${name} PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections
                        "$<$<BOOL:${HAS_PACKED_RELOCATIONS}>:${quick_start}>")
  endif()
endfunction()
