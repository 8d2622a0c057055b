sinew_test(responses LIBRARIES sinew::debug)
target_include_directories(responses_tests PRIVATE ../contacts)
