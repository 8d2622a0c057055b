find_package(CLI11 REQUIRED)

# The baseline is kept apart, so that Jolt's compiler flags reach nothing else.
add_library(bare_jolt STATIC bare_jolt.cpp)
sinew_compile_options(bare_jolt)
sinew_use_jolt(bare_jolt)
sinew_use_header_set(bare_jolt jolt)
target_link_libraries(bare_jolt PRIVATE sinew::world fmt::fmt)

add_executable(sinew_bench animation.cpp main.cpp measure.cpp ragdolls.cpp rollback.cpp scenes.cpp stepping.cpp)
sinew_compile_options(sinew_bench)
sinew_use_header_set(sinew_bench library)
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
target_link_libraries(sinew_bench PRIVATE sinew::scene bare_jolt CLI11::CLI11 fmt::fmt)
