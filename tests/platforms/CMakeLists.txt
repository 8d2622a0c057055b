add_executable(platform_exchange exchange.cpp)
sinew_compile_options(platform_exchange)
sinew_use_header_set(platform_exchange test)
target_compile_options(platform_exchange PRIVATE ${sinew_unoptimised})
target_link_libraries(platform_exchange PRIVATE sinew::gltf GTest::gtest fmt::fmt)
add_dependencies(platform_exchange test_figures)

# ./dev cross copies a folder from one build's `exchange` to another's.
add_test(NAME platforms COMMAND platform_exchange "${PROJECT_BINARY_DIR}/exchange" own
    "${PROJECT_SOURCE_DIR}/examples/showcase.glb" "${PROJECT_SOURCE_DIR}/examples/stunt.glb" "${figures}/tailed.glb")
