# The answers, which the program, the extension and the C++ API share.
add_library(stepbase_query STATIC
  answers.cpp board_pairs.cpp board_puzzle.cpp dictionary.cpp ladder_pairs.cpp table_stats.cpp)
target_link_libraries(stepbase_query PUBLIC stepbase_schema stepbase_input)

# Only what is marked for export leaves a shared object, so that a host's own copy of a library
# never meets ours.
set(private_symbols LINKER:--exclude-libs,ALL LINKER:--no-undefined)
if(STEPBASE_SANITIZE)
  list(POP_BACK private_symbols)
endif()

add_library(stepbase_extension MODULE extension.cpp sql_functions.cpp ../schema/sqlite.cpp)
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
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

add_subdirectory(commands)
