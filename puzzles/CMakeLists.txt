add_library(stepbase_puzzles STATIC
  boards/board.cpp boards/board_climb.cpp boards/board_count.cpp boards/board_flow.cpp boards/board_index.cpp
  boards/board_levels.cpp boards/board_notation.cpp
  boards/board_pairs.cpp boards/board_parity.cpp boards/board_puzzle.cpp boards/board_search.cpp
  boards/board_set.cpp boards/board_symmetries.cpp boards/cell_graph.cpp boards/fillings.cpp
  boards/goal.cpp boards/goal_index.cpp boards/kinds_bound.cpp boards/move_rule.cpp
  boards/named_graphs.cpp boards/rule.cpp boards/slides.cpp boards/spelling_set.cpp
  boards/tile_order.cpp
  ladders/dictionary.cpp ladders/ladder_pairs.cpp ladders/ladder_puzzle.cpp
  ladders/ladder_search.cpp ladders/word.cpp ladders/word_edits.cpp ladders/word_graph.cpp
  ladders/word_list.cpp
  multiples/digit_search.cpp multiples/digit_set.cpp multiples/multiple.cpp
  multiples/multiple_bfs.cpp multiples/multiple_search.cpp multiples/multiple_two_digits.cpp
  paths/distribution.cpp paths/graph.cpp paths/lane_search.cpp paths/pair_summary.cpp
  paths/profiles.cpp paths/sampler.cpp paths/solutions.cpp)
target_link_libraries(stepbase_puzzles PUBLIC stepbase_base INTERFACE linked::gmp)
