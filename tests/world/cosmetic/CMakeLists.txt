sinew_test(cosmetic EACH_BACKEND LIBRARIES sinew::world)
