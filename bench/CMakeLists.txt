find_package(CLI11 REQUIRED)

# The baseline is kept apart, so that Jolt's compiler flags reach nothing else.
add_library(bare_jolt STATIC bare_jolt.cpp)
sinew_compile_options(bare_jolt)
sinew_use_jolt(bare_jolt)
target_link_libraries(bare_jolt PRIVATE sinew::world)

add_executable(sinew_bench main.cpp measure.cpp scenes.cpp stepping.cpp)
sinew_compile_options(sinew_bench)
target_link_libraries(sinew_bench PRIVATE sinew::world bare_jolt CLI11::CLI11 fmt::fmt)
