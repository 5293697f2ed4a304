find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# The obvious methods that tests compare with, and that bench/ takes as baselines.
add_library(plain_methods STATIC plain/plain.cpp)
target_compile_options(plain_methods PRIVATE $<$<CONFIG:Release>:-O3>)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC stepbase_schema plain_methods GTest::gmock GTest::gtest
                                          rapidcheck)
target_compile_options(test_support PUBLIC -O0) # tests spend their time in the libraries
target_compile_definitions(test_support PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                                                BUILD_FOLDER="${PROJECT_BINARY_DIR}")

# Tests share one database from a bare stepbase-gen, which each run makes afresh.
add_test(NAME forget_usual_database COMMAND ${CMAKE_COMMAND} -E rm -f usual.db)
set_tests_properties(forget_usual_database PROPERTIES FIXTURES_SETUP usual_database)

# One test program for each folder, linked with the libraries that follow its name.
function(add_test_folder folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main.cpp$")
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE ${ARGN} test_support GTest::gtest_main)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${folder} TIMEOUT 900 FIXTURES_REQUIRED usual_database)
endfunction()

add_test_folder(puzzles)
add_test_folder(input stepbase_input)
add_test_folder(schema)
add_test_folder(generator stepbase_generator)
add_test_folder(query stepbase::stepbase)
add_test_folder(threads stepbase_generator stepbase::stepbase)
add_test_folder(fuzz stepbase_generator)
foreach(folder schema generator query)
  add_dependencies(${folder}_tests stepbase stepbase-gen stepbase_extension)
endforeach()
add_dependencies(threads_tests stepbase_extension)

add_subdirectory(release)

if(STEPBASE_SANITIZE MATCHES fuzzer)
  add_executable(fuzzer fuzz/main.cpp fuzz/targets.cpp)
  target_link_libraries(fuzzer PRIVATE stepbase_generator test_support)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
