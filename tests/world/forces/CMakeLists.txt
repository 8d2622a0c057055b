sinew_test(forces LIBRARIES sinew::world)
