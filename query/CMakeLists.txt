# The answers and samples, which the program, the extension and the C++ API share.
add_library(stepbase_query STATIC
  answers/board_answers.cpp answers/check.cpp answers/goal_puzzle.cpp answers/goal_walks.cpp
  answers/ladder_answers.cpp answers/layout_answers.cpp answers/multiple_answers.cpp
  answers/rigid_steps.cpp answers/set_puzzle.cpp answers/steps_around.cpp answers/tables.cpp
  making/sampling/board_sampler.cpp making/sampling/board_samples.cpp
  making/sampling/goal_samples.cpp
  making/sampling/ladder_samples.cpp making/sampling/layout_samples.cpp
  making/sampling/multiple_samples.cpp making/sampling/shortfall.cpp
  making/sampling/stored_sources.cpp
  sql/collations.cpp sql/current_views.cpp sql/queries.cpp)
target_link_libraries(stepbase_query PUBLIC stepbase_schema stepbase_input)

add_library(stepbase_pictures STATIC
  pictures/block_shapes.cpp pictures/boards_picture.cpp pictures/html.cpp
  pictures/ladder_picture.cpp pictures/picture.cpp)
target_link_libraries(stepbase_pictures PUBLIC stepbase_puzzles)

# These call SQLite, so they are compiled for the linked one and again for the extension's host.
set(sql_sources
  sql/distances_table.cpp sql/functions.cpp sql/goal_table.cpp sql/listing_tables.cpp
  sql/multiples_table.cpp sql/state.cpp sql/virtual_table.cpp)

# Only what is marked for export leaves a shared object, so that a host's own copy of a library
# never meets ours.
set(private_symbols LINKER:--exclude-libs,ALL LINKER:--no-undefined)
if(STEPBASE_SANITIZE)
  list(POP_BACK private_symbols)
endif()

add_library(stepbase_extension MODULE sql/extension.cpp ${sql_sources} ../schema/sqlite.cpp)
target_link_libraries(stepbase_extension PRIVATE stepbase_query)
target_link_options(stepbase_extension PRIVATE ${private_symbols})
set_target_properties(stepbase_extension PROPERTIES PREFIX "" OUTPUT_NAME stepbase USES_HOST_SQLITE ON
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/stepbase)

# The C++ API, for its shared library and for the Python module.
add_library(stepbase_api_code OBJECT
  api/board_array.cpp api/bulk_steps.cpp api/goal_draws.cpp api/steps_matrix.cpp api/tablebase.cpp
  api/tablebase_pictures.cpp api/tablebase_samples.cpp api/tablebase_state.cpp
  api/tablebase_study.cpp api/word_chooser.cpp api/word_lists.cpp)
target_link_libraries(stepbase_api_code PUBLIC stepbase_query stepbase_pictures)

add_library(stepbase_api SHARED)
add_library(stepbase::stepbase ALIAS stepbase_api)
target_link_libraries(stepbase_api PRIVATE stepbase_api_code)
target_link_options(stepbase_api PRIVATE ${private_symbols})
target_compile_features(stepbase_api INTERFACE cxx_std_17)
set_target_properties(stepbase_api PROPERTIES OUTPUT_NAME stepbase EXPORT_NAME stepbase
                      VERSION ${PROJECT_VERSION} SOVERSION 1 # rises only if stepbase.hpp breaks old programs
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

embed_text(report_html study/report.html)
embed_text(report_css study/report.css)
embed_text(game_html making/game/game.html)
set(game_styles game.css board.css ladder.css screens.css print.css)
list(TRANSFORM game_styles PREPEND making/game/)
embed_text(game_css ${game_styles})
set(engine_scripts pack.js boards.js blocks.js flow.js search.js patterns.js tile_space.js
                   board_level.js ladders.js ladder_level.js levels.js)
list(TRANSFORM engine_scripts PREPEND making/game/engine/)
set(page_scripts page.js board_names.js board_artist.js graph_artist.js block_artist.js hands.js
                 board_view.js ladder_view.js worksheet.js progress.js level_list.js round.js game.js)
list(TRANSFORM page_scripts PREPEND making/game/)
embed_text(game_js ${engine_scripts} ${page_scripts})

join_files(text ${engine_scripts} making/game/engine/module.js)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/share/stepbase/stepbase.mjs CONTENT @text@ @ONLY)

add_library(stepbase_commands STATIC
  commands/board.cpp commands/check.cpp commands/chosen_output.cpp commands/commands.cpp
  commands/info.cpp commands/judge.cpp commands/ladder.cpp commands/multiple.cpp commands/pack.cpp
  commands/report.cpp commands/row_queue.cpp commands/sample.cpp commands/setup.cpp commands/sql.cpp
  commands/stats.cpp
  commands/targets.cpp
  making/contest/board_tests.cpp making/contest/ladder_tests.cpp making/contest/multiple_tests.cpp
  making/contest/test_folder.cpp
  making/pack/board_pack.cpp making/pack/known_ways.cpp making/pack/ladder_pack.cpp
  making/pack/pack.cpp
  output/answer_printer.cpp output/block_drawing.cpp output/board_drawing.cpp
  output/row_printer.cpp output/verdict_printer.cpp
  study/charts.cpp study/dictionary_summary.cpp study/digits_summary.cpp study/goal_summary.cpp
  study/layout_summary.cpp
  study/multiples_summary.cpp study/patterns_summary.cpp study/report_page.cpp study/set_summary.cpp
  study/table_summary.cpp
  ${sql_sources})
target_link_libraries(stepbase_commands PUBLIC stepbase_query stepbase_pictures stepbase_cli)
target_compile_definitions(stepbase_commands PRIVATE SQLITE_CORE)

add_program(stepbase main.cpp stepbase_commands)
