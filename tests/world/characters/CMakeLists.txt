sinew_test(characters EACH_BACKEND LIBRARIES sinew::world)
