sinew_test(substep LIBRARIES sinew::world)
