sinew_test(scene SOURCES scene_test.cpp LIBRARIES sinew::scene)
