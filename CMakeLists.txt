cmake_minimum_required(VERSION 3.25)
project(sinew VERSION 0.1.0 DESCRIPTION "A physics runtime for games, on Jolt" LANGUAGES CXX)

option(SINEW_BUILD_GLTF "Build the glTF reader" ON)
option(SINEW_BUILD_CLI "Build the sinew command" ${PROJECT_IS_TOP_LEVEL})
option(SINEW_BUILD_BENCH "Build sinew_bench" ${PROJECT_IS_TOP_LEVEL})
option(SINEW_BUILD_TESTS "Build the tests and examples" OFF)
option(SINEW_SANITIZE "Build with ASan and UBSan" OFF)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(src)
if(SINEW_BUILD_BENCH)
    add_subdirectory(bench)
endif()
if(SINEW_BUILD_CLI)
    add_subdirectory(apps/cli)
endif()

if(SINEW_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(examples)
endif()
