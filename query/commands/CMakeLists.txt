embed_text(report_html report.html)
embed_text(report_css report.css)

add_library(stepbase_commands STATIC
  answer_printer.cpp board_drawing.cpp check.cpp commands.cpp html.cpp info.cpp json_text.cpp
  judge.cpp report.cpp row_printer.cpp sample.cpp setup.cpp solve.cpp sql.cpp stats.cpp ../sql_functions.cpp)
target_link_libraries(stepbase_commands PUBLIC stepbase_query stepbase_cli)
target_compile_definitions(stepbase_commands PRIVATE SQLITE_CORE)

add_program(stepbase main.cpp stepbase_commands)
if(NOT STEPBASE_SANITIZE)
  # At a fixed address the program has no pointers to relocate, which is a twentieth of a lookup.
  target_link_options(stepbase PRIVATE -no-pie)
endif()
