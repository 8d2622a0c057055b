sinew_test(forces LIBRARIES sinew::world SOURCES
    buoyancy_test.cpp
    fields_test.cpp
    registry_test.cpp
    sleep_test.cpp
    springs_test.cpp)
