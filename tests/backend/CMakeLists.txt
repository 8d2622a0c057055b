sinew_test(backend LIBRARIES sinew::world)
