folder_sources(sources main.cpp)
add_library(stepbase_generator STATIC ${sources})
target_link_libraries(stepbase_generator PUBLIC stepbase_cli stepbase_schema hwy::hwy)
set_source_files_properties(lane_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

add_program(stepbase-gen main.cpp stepbase_generator)
