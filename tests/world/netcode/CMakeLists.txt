sinew_test(netcode LIBRARIES sinew::scene)
