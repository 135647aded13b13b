# What the benchmark cannot time through the command line.

add_custom_target(benchmark_programs)
add_dependencies(benchmark_programs programs)

foreach(name blocks game probe routes)
    add_executable(hexworld-${name} ${name}.c)
    target_link_libraries(hexworld-${name} PRIVATE hexworld_internal)
    hexworld_warnings(hexworld-${name})
    add_dependencies(benchmark_programs hexworld-${name})
endforeach()
