# A user's project that has no C++ compiler, and none of the C++ libraries' headers.
cmake_minimum_required(VERSION 3.25)
project(c_consumer LANGUAGES C)

find_package(sinew REQUIRED COMPONENTS c)
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
foreach(program IN ITEMS hash_scene drop_ball)
    add_executable(${program} ${program}.c)
    target_compile_options(${program} PRIVATE -Wall -Wextra -Wpedantic -Wstrict-prototypes -Werror)
    target_link_libraries(${program} PRIVATE sinew::c)
endforeach()
