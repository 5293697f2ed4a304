add_library(stepbase_puzzles STATIC
  boards/blocks/layout_levels.cpp boards/blocks/layout_puzzle.cpp boards/blocks/layout_space.cpp
  boards/blocks/layout_table.cpp
  boards/index/board_index.cpp boards/index/board_symmetries.cpp boards/index/fillings.cpp
  boards/index/goal_index.cpp
  boards/model/board.cpp boards/model/board_notation.cpp boards/model/board_parity.cpp
  boards/model/board_path.cpp boards/model/board_set.cpp boards/model/cell_graph.cpp
  boards/model/goal.cpp boards/model/goal_match.cpp boards/model/move_rule.cpp
  boards/model/named_graphs.cpp
  boards/model/one_empty_cell.cpp boards/model/rule.cpp boards/model/slides.cpp
  boards/model/tile_order.cpp boards/model/rigid_pieces.cpp boards/model/target.cpp
  boards/patterns/pattern.cpp boards/patterns/pattern_cache.cpp boards/patterns/pattern_choice.cpp
  boards/patterns/pattern_columns.cpp boards/patterns/pattern_fill.cpp
  boards/patterns/pattern_puzzle.cpp boards/patterns/pattern_rows.cpp
  boards/patterns/pattern_search.cpp boards/patterns/pattern_set.cpp
  boards/solve/a_star.cpp boards/solve/any_target_puzzle.cpp boards/solve/board_count.cpp
  boards/solve/board_flow.cpp
  boards/solve/board_levels.cpp boards/solve/board_puzzle.cpp boards/solve/kinds_bound.cpp
  boards/solve/search_limits.cpp boards/solve/searched_puzzle.cpp boards/solve/spelling_set.cpp
  boards/solve/wildcard_bound.cpp
  ladders/dictionary.cpp ladders/ladder_puzzle.cpp ladders/ladder_search.cpp ladders/ladders.cpp
  ladders/word.cpp ladders/word_edits.cpp ladders/word_graph.cpp ladders/word_list.cpp
  multiples/digit_search.cpp multiples/digit_set.cpp multiples/multiple.cpp
  multiples/multiple_bfs.cpp multiples/multiple_search.cpp multiples/multiple_two_digits.cpp
  paths/distribution.cpp paths/graph.cpp paths/pair_summary.cpp
  sampling/board_climb.cpp sampling/board_pairs.cpp sampling/car_climb.cpp sampling/car_inventor.cpp
  sampling/layout_sampler.cpp sampling/goal_sampler.cpp
  sampling/ladder_pairs.cpp sampling/lane_search.cpp sampling/profiles.cpp sampling/sampler.cpp
  sampling/sources.cpp)
target_link_libraries(stepbase_puzzles PUBLIC stepbase_system INTERFACE linked::gmp)
