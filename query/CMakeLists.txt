# The answers, which the program, the extension and the C++ API share.
add_library(stepbase_query STATIC
  answers.cpp check.cpp goal_distances.cpp goal_walks.cpp stored_distances.cpp
  sql/collations.cpp sql/current_views.cpp)
target_link_libraries(stepbase_query PUBLIC stepbase_schema stepbase_input)

# These call SQLite, so they are compiled for the linked one and again for the extension's host.
set(sql_sources
  sql/distances_table.cpp sql/functions.cpp sql/goal_table.cpp sql/multiples_table.cpp
  sql/state.cpp sql/targets_tables.cpp sql/virtual_table.cpp)

# Only what is marked for export leaves a shared object, so that a host's own copy of a library
# never meets ours.
set(private_symbols LINKER:--exclude-libs,ALL LINKER:--no-undefined)
if(STEPBASE_SANITIZE)
  list(POP_BACK private_symbols)
endif()

add_library(stepbase_extension MODULE sql/extension.cpp ${sql_sources} ../schema/sqlite.cpp)
target_link_libraries(stepbase_extension PRIVATE stepbase_query)
target_link_options(stepbase_extension PRIVATE ${private_symbols})
set_target_properties(stepbase_extension PROPERTIES PREFIX "" OUTPUT_NAME stepbase
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/stepbase)

add_library(stepbase_api SHARED tablebase.cpp)
add_library(stepbase::stepbase ALIAS stepbase_api)
target_link_libraries(stepbase_api PRIVATE stepbase_query)
target_link_options(stepbase_api PRIVATE ${private_symbols})
target_compile_features(stepbase_api INTERFACE cxx_std_17)
set_target_properties(stepbase_api PROPERTIES OUTPUT_NAME stepbase EXPORT_NAME stepbase
                      VERSION ${PROJECT_VERSION} SOVERSION 1 # rises only if stepbase.hpp breaks old programs
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

embed_text(report_html output/report.html)
embed_text(report_css output/report.css)
embed_text(game_html game/game.html)
embed_text(game_css game/game.css game/print.css)
embed_text(game_js game/pack.js game/boards.js game/ladders.js game/board_artist.js
           game/board_view.js game/ladder_view.js game/worksheet.js game/game.js)

add_library(stepbase_commands STATIC
  commands/board.cpp commands/check.cpp commands/chosen_output.cpp commands/commands.cpp
  commands/info.cpp commands/judge.cpp commands/ladder.cpp commands/multiple.cpp commands/pack.cpp
  commands/report.cpp commands/sample.cpp commands/setup.cpp commands/sql.cpp commands/stats.cpp
  commands/targets.cpp
  contest/board_tests.cpp contest/ladder_tests.cpp contest/multiple_tests.cpp
  contest/test_folder.cpp
  output/answer_printer.cpp output/board_drawing.cpp output/boards_picture.cpp output/charts.cpp
  output/html.cpp output/ladder_picture.cpp output/picture.cpp output/row_printer.cpp
  pack/board_pack.cpp pack/known_ways.cpp pack/ladder_pack.cpp pack/pack.cpp
  sampling/board_samples.cpp sampling/goal_samples.cpp sampling/ladder_samples.cpp
  sampling/multiple_samples.cpp sampling/sources.cpp
  tables/dictionary_summary.cpp tables/digits_summary.cpp tables/goal_summary.cpp
  tables/multiples_summary.cpp tables/report_page.cpp tables/set_summary.cpp
  tables/table_summary.cpp
  ${sql_sources})
target_link_libraries(stepbase_commands PUBLIC stepbase_query stepbase_cli)
target_compile_definitions(stepbase_commands PRIVATE SQLITE_CORE)

add_program(stepbase main.cpp stepbase_commands)
