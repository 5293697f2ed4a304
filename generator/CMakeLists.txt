add_library(stepbase_generator STATIC
  budget.cpp commands.cpp generate.cpp job_arguments.cpp shard_set.cpp verify.cpp
  goals/goal_job.cpp goals/goal_matrices.cpp goals/goal_neighbours.cpp goals/goal_proof.cpp
  goals/goal_queue.cpp
  goals/half_moves.cpp
  layouts/layout_job.cpp layouts/layout_proof.cpp
  multiples/digits_job.cpp multiples/digits_proof.cpp multiples/multiples_job.cpp
  multiples/multiples_proof.cpp
  patterns/patterns_job.cpp patterns/patterns_proof.cpp
  publish/edition.cpp publish/finished_blocks.cpp publish/record.cpp publish/table_copy.cpp
  publish/target.cpp
  search/block_search.cpp search/lane_kernels.cpp
  sets/board_space.cpp sets/boards_job.cpp sets/boards_proof.cpp sets/boards_work.cpp
  sets/histogram_proof.cpp sets/set_jobs.cpp sets/set_request.cpp sets/source_clusters.cpp
  sets/sweep_job.cpp
  sets/sweep/sweep.cpp sets/sweep/sweep_bounds.cpp sets/sweep/sweep_estimate.cpp
  sets/sweep/sweep_kernel.cpp sets/sweep/sweep_order.cpp sets/sweep/sweep_pairs.cpp
  sets/sweep/sweep_plan.cpp
  tables/job.cpp tables/proof.cpp tables/table_types.cpp
  words/words_job.cpp words/words_proof.cpp)
target_link_libraries(stepbase_generator PUBLIC stepbase_cli stepbase_schema hwy::hwy)
set_source_files_properties(search/lane_kernels.cpp sets/sweep/sweep_kernel.cpp PROPERTIES
                            SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

add_program(stepbase-gen main.cpp stepbase_generator)
