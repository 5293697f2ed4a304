add_library(stepbase_generator STATIC
  budget.cpp commands.cpp generate.cpp shard_set.cpp verify.cpp
  publish/edition.cpp publish/finished_blocks.cpp publish/record.cpp publish/target.cpp
  search/block_search.cpp search/board_space.cpp search/goal_matrices.cpp search/goal_queue.cpp
  search/half_moves.cpp search/lane_kernels.cpp search/source_clusters.cpp search/sweep.cpp
  search/sweep_bounds.cpp search/sweep_estimate.cpp search/sweep_kernel.cpp search/sweep_order.cpp
  search/sweep_pairs.cpp search/sweep_plan.cpp
  system/interrupt.cpp system/machine.cpp system/parallel.cpp
  tables/boards_job.cpp tables/boards_proof.cpp tables/boards_work.cpp tables/digits_job.cpp
  tables/digits_proof.cpp tables/goal_job.cpp tables/goal_proof.cpp tables/histogram_proof.cpp
  tables/job.cpp tables/kinds.cpp tables/multiples_job.cpp tables/multiples_proof.cpp
  tables/proof.cpp tables/set_jobs.cpp tables/set_request.cpp tables/sweep_job.cpp
  tables/words_job.cpp tables/words_proof.cpp)
target_link_libraries(stepbase_generator PUBLIC stepbase_cli stepbase_schema hwy::hwy)
set_source_files_properties(search/lane_kernels.cpp search/sweep_kernel.cpp PROPERTIES
                            SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

add_program(stepbase-gen main.cpp stepbase_generator)
