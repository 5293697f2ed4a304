add_library(stepbase_puzzles STATIC
  board.cpp board_flow.cpp board_index.cpp board_set.cpp board_symmetries.cpp distribution.cpp
  format.cpp graph.cpp ladder_puzzle.cpp ladder_search.cpp move_rule.cpp multiple.cpp
  multiple_bfs.cpp multiple_search.cpp multiple_two_digits.cpp range.cpp sampler.cpp solutions.cpp
  utf8.cpp word.cpp word_graph.cpp word_list.cpp)
set_source_files_properties(format.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(stepbase_puzzles INTERFACE
                      $<IF:${IS_PROGRAM},${UTF8PROC_ARCHIVE},${UTF8PROC_SHARED}>)
