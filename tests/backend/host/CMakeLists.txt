# Jolt is set up once in a process, so each way to do that is a run of its own.
add_executable(jolt_host jolt_host.cpp)
sinew_compile_options(jolt_host)
sinew_use_jolt(jolt_host)
sinew_use_header_set(jolt_host jolt)
target_link_libraries(jolt_host PRIVATE sinew::world fmt::fmt)
foreach(way IN ITEMS before after factory_only)
    add_test(NAME jolt_host_${way} COMMAND jolt_host ${way})
endforeach()
