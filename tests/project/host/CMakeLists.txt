# A game that has a Jolt target of its own and wants only the world. The test configures it, and builds nothing.
cmake_minimum_required(VERSION 3.25)
project(host LANGUAGES CXX)

add_library(own_jolt INTERFACE)
add_library(Jolt::Jolt ALIAS own_jolt)
foreach(package IN ITEMS Jolt nlohmann_json CLI11 GTest)
    set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON)
endforeach()

set(SINEW_BUILD_GLTF OFF)
add_subdirectory(../../.. sinew)
add_executable(game ../../../examples/drop_ball.cpp)
target_link_libraries(game PRIVATE sinew::world)
