sinew_test(gltf SOURCES bad_file_test.cpp body_test.cpp joint_test.cpp mesh_test.cpp LIBRARIES sinew::gltf)
