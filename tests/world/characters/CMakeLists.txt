sinew_test(characters LIBRARIES sinew::world)
