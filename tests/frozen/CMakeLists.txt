sinew_test(frozen LIBRARIES sinew::gltf)
target_compile_definitions(frozen_tests PRIVATE SINEW_FROZEN="${CMAKE_CURRENT_SOURCE_DIR}/release_0_1")
