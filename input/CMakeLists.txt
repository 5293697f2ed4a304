add_library(stepbase_input STATIC
  board_rows.cpp board_steps.cpp converter.cpp edge_checks.cpp edge_list.cpp edge_rows.cpp
  graph_file.cpp hunspell.cpp json_words.cpp judge_input.cpp line_reader.cpp line_words.cpp
  marked_entries.cpp query_header.cpp query_rows.cpp record.cpp solution_file.cpp solution_text.cpp
  source_words.cpp word_file.cpp word_layout.cpp word_reading.cpp)
target_link_libraries(stepbase_input PUBLIC stepbase_puzzles)
