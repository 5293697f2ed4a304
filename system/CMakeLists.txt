add_library(stepbase_system STATIC interrupt.cpp machine.cpp parallel.cpp)
target_link_libraries(stepbase_system PUBLIC stepbase_base Threads::Threads)
