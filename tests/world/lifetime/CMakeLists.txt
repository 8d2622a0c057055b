sinew_test(lifetime LIBRARIES sinew::world)
