sinew_test(debug EACH_BACKEND LIBRARIES sinew::debug)
