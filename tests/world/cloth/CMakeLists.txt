sinew_test(cloth EACH_BACKEND LIBRARIES sinew::world)
