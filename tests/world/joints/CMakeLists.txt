sinew_test(joints EACH_BACKEND LIBRARIES sinew::world)
