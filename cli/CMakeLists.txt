add_library(stepbase_cli STATIC
  advice.cpp command.cpp digit_options.cpp help.cpp output_file.cpp progress.cpp rule_options.cpp
  run_program.cpp status_line.cpp terminal.cpp ticker.cpp word_options.cpp)
target_link_libraries(stepbase_cli PUBLIC stepbase_input PRIVATE linked::program_options Threads::Threads)
target_compile_definitions(stepbase_cli PRIVATE STEPBASE_VERSION="${PROJECT_VERSION}")
