find_package(nlohmann_json 3.11 REQUIRED)

sinew_test(gltf SOURCES bad_file_test.cpp body_test.cpp clip_test.cpp joint_test.cpp mesh_test.cpp pack_test.cpp
    LIBRARIES sinew::gltf nlohmann_json::nlohmann_json)
