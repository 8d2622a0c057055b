sinew_test(backend EACH_BACKEND LIBRARIES sinew::world)
sinew_use_modules(backend_tests core backend)

if(NOT CMAKE_CROSSCOMPILING)
    add_test(NAME jolt_version
        COMMAND Python3::Interpreter -B -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}/test_jolt_version.py")
    set_tests_properties(jolt_version PROPERTIES ENVIRONMENT "CMAKE=${CMAKE_COMMAND};CXX=${CMAKE_CXX_COMPILER}")
endif()

add_subdirectory(host)
add_subdirectory(substep)
