sinew_test(contacts EACH_BACKEND LIBRARIES sinew::world)
sinew_use_modules(contacts_tests model)
