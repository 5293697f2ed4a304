folder_sources(sources)
add_library(stepbase_input STATIC ${sources})
target_link_libraries(stepbase_input PUBLIC stepbase_puzzles)
