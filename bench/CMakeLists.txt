# What the benchmark cannot time through the command line.

add_executable(hexworld-probe probe.c)
target_link_libraries(hexworld-probe PRIVATE hexworld_internal)
hexworld_warnings(hexworld-probe)

add_custom_target(benchmark_programs)
add_dependencies(benchmark_programs programs hexworld-probe)
