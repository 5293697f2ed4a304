cmake_minimum_required(VERSION 3.22)
# -O3 takes half as long again to compile, and helps only the file that asks for it.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -ftree-vectorize -DNDEBUG" CACHE STRING "Flags of a release build")
project(stepbase VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "A tablebase for shortest-path puzzles")

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(STEPBASE_WERROR "Treat compiler warnings as errors" OFF)
option(STEPBASE_STATIC_LIBRARIES "Link SQLite and the other libraries into the programs" ON)
option(CMAKE_UNITY_BUILD "Compile each folder as one file, which makes a clean build quicker" ON)
set(STEPBASE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
include(CheckPIESupported)
check_pie_supported() # or the programs are position-independent only where that is the default
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Designated initialisers leave fields to their defaults on purpose, and targets are full of "??/".
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Wno-trigraphs
                    -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # g++ 12 reports overlaps inside std::string's operator+
endif()
if(STEPBASE_WERROR)
  add_compile_options(-Werror)
endif()
if(STEPBASE_SANITIZE)
  add_compile_options(-fsanitize=${STEPBASE_SANITIZE} -fno-sanitize-recover=all)
  add_compile_definitions(STEPBASE_SANITIZED _GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${STEPBASE_SANITIZE})
endif()

include(cmake/dependencies.cmake)
include(cmake/folders.cmake)

add_subdirectory(base)
add_subdirectory(system)
add_subdirectory(puzzles)
add_subdirectory(input)
add_subdirectory(schema)
add_subdirectory(cli)
add_subdirectory(generator)
add_subdirectory(query)
if(SKBUILD) # pip is making a wheel
  add_subdirectory(python)
else()
  include(cmake/install.cmake)
endif()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
