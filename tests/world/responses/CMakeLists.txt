sinew_test(responses EACH_BACKEND LIBRARIES sinew::debug)
target_include_directories(responses_tests PRIVATE ../contacts)
