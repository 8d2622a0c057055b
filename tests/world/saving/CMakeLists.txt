sinew_test(saving EACH_BACKEND LIBRARIES sinew::world)
target_compile_definitions(saving_tests PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
sinew_use_modules(saving_tests core model backend world)
