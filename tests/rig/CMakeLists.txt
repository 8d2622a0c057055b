sinew_test(rig FIGURES SOURCES authored_test.cpp fitting_test.cpp LIBRARIES sinew::gltf)
