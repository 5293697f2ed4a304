find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# The obvious methods that tests compare with, and that bench/ takes as baselines.
add_library(plain_methods STATIC plain/plain.cpp plain/plain_blocks.cpp)
target_compile_options(plain_methods PRIVATE $<$<CONFIG:Release>:-O3>)

add_library(test_support STATIC support/files.cpp support/process.cpp)
target_link_libraries(test_support PUBLIC stepbase_schema plain_methods GTest::gmock GTest::gtest
                                          rapidcheck)
target_compile_options(test_support PUBLIC -O0) # tests spend their time in the libraries
target_compile_definitions(test_support PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                                                BUILD_FOLDER="${PROJECT_BINARY_DIR}")

# Tests share one database from a bare stepbase-gen, which each run makes afresh.
add_test(NAME forget_usual_database COMMAND ${CMAKE_COMMAND} -E rm -f usual.db)
set_tests_properties(forget_usual_database PROPERTIES FIXTURES_SETUP usual_database)

# One test program for each folder: add_test_folder(FOLDER [USES libraries...] SOURCES files...)
function(add_test_folder folder)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "USES;SOURCES")
  list(TRANSFORM test_SOURCES PREPEND ${folder}/)
  add_executable(${folder}_tests ${test_SOURCES})
  target_link_libraries(${folder}_tests PRIVATE ${test_USES} test_support GTest::gtest_main)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${folder} TIMEOUT 900 FIXTURES_REQUIRED usual_database)
endfunction()

add_test_folder(base SOURCES
  numbers_test.cpp range_test.cpp)
add_test_folder(puzzles SOURCES
  boards/index/board_index_test.cpp boards/index/goal_index_test.cpp
  boards/model/board_notation_test.cpp boards/model/board_parity_test.cpp
  boards/model/board_test.cpp boards/model/rigid_pieces_test.cpp
  boards/patterns/pattern_test.cpp
  boards/solve/a_star_test.cpp boards/solve/board_count_test.cpp boards/solve/board_flow_test.cpp
  boards/solve/board_puzzle_test.cpp
  ladders/ladder_test.cpp
  multiples/digit_search_test.cpp multiples/multiple_test.cpp
  paths/distribution_test.cpp
  sampling/profiles_test.cpp)
add_test_folder(input USES stepbase_input SOURCES
  graphs/graph_file_test.cpp
  queries/query_rows_test.cpp
  words/word_file_test.cpp)
add_test_folder(cli USES stepbase_cli SOURCES
  status_line_test.cpp)
add_test_folder(schema USES stepbase_query SOURCES
  damage_test.cpp format_1_test.cpp format_2_test.cpp format_3_test.cpp views_test.cpp
  tables/words/dictionary_rows_test.cpp)
add_test_folder(generator USES stepbase_generator stepbase_query stepbase::stepbase SOURCES
  budget_test.cpp slurm_test.cpp
  goals/goal_test.cpp
  layouts/layouts_test.cpp
  patterns/patterns_test.cpp
  publish/copy_test.cpp publish/open_connections_test.cpp publish/publishing_test.cpp
  publish/redoing_test.cpp
  publish/users_part_test.cpp
  sets/sweep_test.cpp
  system/machine_test.cpp
  tables/sampled_proofs_test.cpp tables/tables_test.cpp)
add_test_folder(query USES stepbase_query stepbase::stepbase SOURCES
  answers/answers_test.cpp answers/check_test.cpp answers/digits_test.cpp
  answers/edit_ladders_test.cpp answers/goals_test.cpp answers/graphs_test.cpp
  api/api_test.cpp
  commands/blocks_test.cpp commands/long_path_test.cpp commands/manual_test.cpp
  commands/mistakes_test.cpp
  commands/progress_test.cpp commands/typed_boards_test.cpp commands/word_lists_test.cpp
  making/choosing_test.cpp making/deep_levels_test.cpp making/judge_tests_test.cpp
  making/pack_test.cpp
  making/puzzle_making_test.cpp
  output/output_file_test.cpp output/pictures_test.cpp
  sql/extension_test.cpp sql/tables_test.cpp
  study/studying_test.cpp)
add_test_folder(threads USES stepbase_generator stepbase_query stepbase::stepbase SOURCES
  activity_test.cpp threads_test.cpp)
add_test_folder(fuzz USES stepbase_generator SOURCES
  cases_test.cpp targets.cpp)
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
