sinew_test(c FIGURES SOURCES checks_test.cpp features_test.cpp frame_loop_test.cpp LIBRARIES sinew::c)
