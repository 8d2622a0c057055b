find_package(CLI11 REQUIRED)

# The baseline is kept apart, so that Jolt's compiler flags reach nothing else.
add_library(bare_jolt STATIC bare_cloth.cpp bare_jolt.cpp bare_ragdolls.cpp bare_vehicles.cpp)
sinew_compile_options(bare_jolt)
sinew_use_jolt(bare_jolt)
sinew_use_header_set(bare_jolt jolt)
target_link_libraries(bare_jolt PRIVATE sinew_layouts fmt::fmt)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
list(REMOVE_ITEM sources bare_cloth.cpp bare_jolt.cpp bare_ragdolls.cpp bare_vehicles.cpp bullet.cpp python.cpp)
add_executable(sinew_bench ${sources})
sinew_compile_options(sinew_bench)
sinew_use_header_set(sinew_bench library)
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
target_link_libraries(sinew_bench PRIVATE sinew::scene sinew_layouts bare_jolt CLI11::CLI11 fmt::fmt)

# Its macros and flags stay with the one file that needs them.
function(sinew_optional_benchmark source)
    target_sources(sinew_bench PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS "${ARGN}")
endfunction()

option(SINEW_BENCH_BULLET "Give sinew_bench its rows against Bullet" OFF)
if(SINEW_BENCH_BULLET)
    find_package(Bullet MODULE REQUIRED)
    sinew_optional_benchmark(bullet.cpp)
    target_include_directories(sinew_bench SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
    target_link_libraries(sinew_bench PRIVATE ${BULLET_DYNAMICS_LIBRARY} ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
endif()

if(SINEW_BUILD_PYTHON)
    find_package(Python REQUIRED COMPONENTS Interpreter)
    set(script "${CMAKE_CURRENT_SOURCE_DIR}/python_side.py")
    sinew_optional_benchmark(python.cpp
        "SINEW_PYTHON_COMMAND=\"PYTHONPATH='${PROJECT_BINARY_DIR}/python' '${Python_EXECUTABLE}' -B '${script}'\"")
    add_dependencies(sinew_bench sinew_python)
endif()
