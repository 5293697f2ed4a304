folder_sources(sources)
add_library(stepbase_puzzles STATIC ${sources})
set_source_files_properties(format.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(stepbase_puzzles INTERFACE
                      $<IF:${IS_PROGRAM},${UTF8PROC_ARCHIVE},${UTF8PROC_SHARED}>)
