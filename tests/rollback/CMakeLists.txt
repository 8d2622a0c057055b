sinew_test(rollback
    SOURCES determinism_test.cpp files_test.cpp profiles_test.cpp random_calls.cpp random_rollback_test.cpp
            recording_test.cpp snapshot_test.cpp
    LIBRARIES sinew::world)
target_compile_definitions(rollback_tests PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
