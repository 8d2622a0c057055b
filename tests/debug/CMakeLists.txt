sinew_test(debug LIBRARIES sinew::debug)
