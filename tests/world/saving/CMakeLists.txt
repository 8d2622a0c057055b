sinew_test(saving LIBRARIES sinew::world)
target_compile_definitions(saving_tests PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
