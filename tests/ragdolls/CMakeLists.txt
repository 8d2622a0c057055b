sinew_test(ragdolls FIGURES SOURCES modes_test.cpp world_test.cpp LIBRARIES sinew::gltf)
