sinew_test(queries EACH_BACKEND LIBRARIES sinew::world)
