sinew_test(cosmetic LIBRARIES sinew::world)
