find_package(nlohmann_json 3.11 REQUIRED)

sinew_test(gltf SOURCES bad_file_test.cpp body_test.cpp clip_test.cpp joint_test.cpp mesh_test.cpp pack_test.cpp
    compression_test.cpp dialect_test.cpp limit_test.cpp
    LIBRARIES sinew::gltf nlohmann_json::nlohmann_json)
target_compile_definitions(gltf_tests PRIVATE SINEW_GLTF_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures/"
    SINEW_DECODERS="$<JOIN:$<TARGET_PROPERTY:sinew_gltf,SINEW_DECODERS>,+>")
