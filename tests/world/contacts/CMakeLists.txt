sinew_test(contacts LIBRARIES sinew::world)
sinew_use_modules(contacts_tests model)
