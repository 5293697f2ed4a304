add_library(stepbase_generator STATIC
  block_search.cpp board_space.cpp boards_job.cpp budget.cpp commands.cpp edition.cpp
  finished_blocks.cpp generate.cpp interrupt.cpp job.cpp lane_kernels.cpp machine.cpp
  multiples_job.cpp parallel.cpp record.cpp shard_set.cpp source_clusters.cpp target.cpp
  verify.cpp verify_dictionary.cpp verify_multiples.cpp verify_set.cpp words_job.cpp)
target_link_libraries(stepbase_generator PUBLIC stepbase_cli stepbase_schema hwy::hwy)
set_source_files_properties(lane_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

add_program(stepbase-gen main.cpp stepbase_generator)
