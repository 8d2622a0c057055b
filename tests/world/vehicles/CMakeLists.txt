sinew_test(vehicles EACH_BACKEND LIBRARIES sinew::scene sinew::debug)
