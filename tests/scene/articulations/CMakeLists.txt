sinew_test(articulations EACH_BACKEND LIBRARIES sinew::scene)
