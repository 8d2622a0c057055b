# A user's project. It takes Sinew from SINEW_GIT_URL if that is given, and else as an installed package.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(SINEW_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(sinew GIT_REPOSITORY "${SINEW_GIT_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(sinew)
else()
    find_package(sinew 0.1 REQUIRED)
endif()

add_executable(hash_scene hash_scene.cpp)
target_link_libraries(hash_scene PRIVATE sinew::gltf)
