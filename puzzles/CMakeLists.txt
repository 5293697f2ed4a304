folder_sources(sources)
add_library(stepbase_puzzles STATIC ${sources})
target_link_libraries(stepbase_puzzles INTERFACE
                      $<IF:${IS_PROGRAM},${UTF8PROC_ARCHIVE},${UTF8PROC_SHARED}>)
