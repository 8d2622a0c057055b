sinew_test(queries LIBRARIES sinew::world)
