sinew_test(gravity EACH_BACKEND LIBRARIES sinew::world sinew::debug)
