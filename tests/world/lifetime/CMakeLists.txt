sinew_test(lifetime EACH_BACKEND LIBRARIES sinew::world)
