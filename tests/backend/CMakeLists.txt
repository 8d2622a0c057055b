sinew_test(backend
    SOURCES capacity_test.cpp contract_test.cpp meshes_test.cpp shapes_test.cpp
    LIBRARIES sinew::world)
