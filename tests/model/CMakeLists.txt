sinew_test(model LIBRARIES sinew::world)
sinew_use_modules(model_tests core)
