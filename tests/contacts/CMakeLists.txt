sinew_test(contacts
    SOURCES events_test.cpp friction_test.cpp layers_test.cpp materials_test.cpp queries_test.cpp
            random_edits_test.cpp triggers_test.cpp
    LIBRARIES sinew::world)
sinew_use_modules(contacts_tests model)
