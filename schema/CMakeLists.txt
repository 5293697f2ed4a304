foreach(format 1 2 3)
  embed_text(tables_${format}_sql sql/${format}_tables.sql)
  embed_text(views_${format}_sql sql/${format}_views.sql)
endforeach()
embed_text(part_sql sql/1_part.sql)
# sqlite.cpp is compiled here for SQLite itself, and in query/ for the extension's host.
# stepbase_schema adds one of the two.
add_library(stepbase_schema STATIC
  checksum.cpp definitions.cpp layout.cpp manifest.cpp migration.cpp part_file.cpp row_sink.cpp
  store.cpp users_part.cpp
  tables/chunks.cpp tables/entry_fields.cpp tables/owned_rows.cpp
  tables/goals/goal_entry.cpp tables/goals/goal_reader.cpp tables/goals/goal_writer.cpp
  tables/layouts/layout_entry.cpp
  tables/multiples/digits_entry.cpp tables/multiples/digits_rows.cpp
  tables/multiples/multiples_entry.cpp tables/multiples/multiples_rows.cpp
  tables/patterns/patterns_entry.cpp
  tables/sets/set_entry.cpp tables/sets/set_reader.cpp tables/sets/set_writer.cpp
  tables/words/dictionary_entry.cpp tables/words/dictionary_rows.cpp)
target_link_libraries(stepbase_schema PUBLIC stepbase_puzzles)
target_compile_definitions(stepbase_schema PUBLIC STEPBASE_VERSION="${PROJECT_VERSION}")

add_library(stepbase_linked_sqlite STATIC sqlite.cpp)
target_compile_definitions(stepbase_linked_sqlite PUBLIC SQLITE_CORE)
target_link_libraries(stepbase_linked_sqlite PUBLIC stepbase_base linked::sqlite
                      Threads::Threads ${CMAKE_DL_LIBS})
# All but the extension get it after the schema, as the linker needs.
target_link_libraries(stepbase_schema INTERFACE
                      $<$<NOT:$<BOOL:$<TARGET_PROPERTY:USES_HOST_SQLITE>>>:stepbase_linked_sqlite>)
