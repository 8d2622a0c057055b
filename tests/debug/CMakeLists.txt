sinew_test(debug SOURCES overlays_test.cpp shapes_test.cpp LIBRARIES sinew::debug)
