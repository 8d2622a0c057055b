sinew_test(joints LIBRARIES sinew::world)
