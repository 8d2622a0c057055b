sinew_test(world
    SOURCES bodies_test.cpp clock_test.cpp mechanics_test.cpp runaways_test.cpp settings_test.cpp threads_test.cpp
    LIBRARIES sinew::world)
