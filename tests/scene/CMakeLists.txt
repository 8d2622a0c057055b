sinew_test(scene SOURCES clips_test.cpp cues_test.cpp link_test.cpp scene_test.cpp LIBRARIES sinew::scene)
