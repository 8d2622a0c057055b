sinew_test(forces EACH_BACKEND LIBRARIES sinew::world)
