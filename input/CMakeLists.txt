add_library(stepbase_input STATIC
  graphs/edge_checks.cpp graphs/edge_list.cpp graphs/edge_rows.cpp graphs/graph_file.cpp
  queries/board_rows.cpp queries/board_steps.cpp queries/judge_input.cpp queries/query_header.cpp
  queries/query_rows.cpp queries/solution_file.cpp queries/solution_text.cpp
  text/converter.cpp text/line_reader.cpp text/record.cpp
  words/hunspell.cpp words/json_words.cpp words/line_words.cpp words/punctuated_entries.cpp
  words/source_words.cpp words/word_file.cpp words/word_layout.cpp words/word_reading.cpp)
target_link_libraries(stepbase_input PUBLIC stepbase_puzzles)
