find_package(GTest REQUIRED)

# sinew_test(NAME SOURCES ... LIBRARIES ...): one program for each folder of src/.
function(sinew_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
    add_executable(${name}_tests ${test_SOURCES})
    sinew_compile_options(${name}_tests)
    # Tests spend their time in the library, so optimising them would only slow the build.
    target_compile_options(${name}_tests PRIVATE -O0)
    target_include_directories(${name}_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests/support")
    target_link_libraries(${name}_tests PRIVATE ${test_LIBRARIES} GTest::gtest_main)
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

add_subdirectory(backend)
add_subdirectory(contacts)
add_subdirectory(model)
add_subdirectory(world)
