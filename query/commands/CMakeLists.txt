embed_text(report_html report.html)
embed_text(report_css report.css)

folder_sources(sources main.cpp)
add_library(stepbase_commands STATIC ${sources} ../sql_functions.cpp)
target_link_libraries(stepbase_commands PUBLIC stepbase_query stepbase_cli)
target_compile_definitions(stepbase_commands PRIVATE SQLITE_CORE)

add_program(stepbase main.cpp stepbase_commands)
if(NOT STEPBASE_SANITIZE)
  # At a fixed address the program has no pointers to relocate, which is a twentieth of a lookup.
  target_link_options(stepbase PRIVATE -no-pie)
endif()
