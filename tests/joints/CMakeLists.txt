sinew_test(joints SOURCES control_test.cpp life_test.cpp load_test.cpp stability_test.cpp LIBRARIES sinew::world)
