sinew_test(model SOURCES mass_test.cpp maths_test.cpp shape_errors_test.cpp LIBRARIES sinew::world)
sinew_use_modules(model_tests core)
