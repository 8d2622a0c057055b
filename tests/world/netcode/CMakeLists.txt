sinew_test(netcode EACH_BACKEND LIBRARIES sinew::scene)
