sinew_test(c FIGURES LIBRARIES sinew::c)
