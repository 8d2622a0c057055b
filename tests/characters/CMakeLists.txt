sinew_test(characters LIBRARIES sinew::world SOURCES
    life_test.cpp
    meeting_test.cpp
    platforms_test.cpp
    random_walk_test.cpp
    stairs_test.cpp
    walking_test.cpp)
