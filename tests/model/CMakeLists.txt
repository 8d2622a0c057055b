sinew_test(model SOURCES mass_test.cpp shape_errors_test.cpp LIBRARIES sinew::world)
