if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3.11 REQUIRED)
endif()

sinew_test(gltf LIBRARIES sinew::gltf nlohmann_json::nlohmann_json)
target_compile_definitions(gltf_tests PRIVATE SINEW_GLTF_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures/"
    SINEW_DECODERS="$<JOIN:$<TARGET_PROPERTY:sinew_gltf,SINEW_DECODERS>,+>")
