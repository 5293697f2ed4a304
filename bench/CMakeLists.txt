# bench/run builds these; an ordinary build leaves them out.
find_package(benchmark REQUIRED)

add_executable(baselines EXCLUDE_FROM_ALL baselines.cpp)
target_link_libraries(baselines PRIVATE plain_methods)

add_executable(kernels EXCLUDE_FROM_ALL kernels.cpp)
target_link_libraries(kernels PRIVATE stepbase_generator benchmark::benchmark_main)

add_custom_target(bench_programs DEPENDS baselines stepbase stepbase-gen)
