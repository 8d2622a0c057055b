find_package(GTest REQUIRED)
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

sinew_header_set(test <gtest/gtest.h> <numbers> <random> <set> <thread>)
target_link_libraries(sinew_test_headers PRIVATE GTest::gtest)
# Tests spend their time in the library, so optimising them would only slow the build.
target_compile_options(sinew_test_headers PRIVATE -O0)

set(figures "${CMAKE_CURRENT_BINARY_DIR}/figures")
set(figure_scripts figures.py gltf_document.py rigging.py spatial.py)
list(TRANSFORM figure_scripts PREPEND "${PROJECT_SOURCE_DIR}/tools/")
add_custom_command(OUTPUT "${figures}/stamp"
    COMMAND Python3::Interpreter -B "${PROJECT_SOURCE_DIR}/tools/figures.py" "${figures}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${figures}/stamp"
    DEPENDS ${figure_scripts})
add_custom_target(test_figures ALL DEPENDS "${figures}/stamp")

# sinew_test(NAME [FIGURES] SOURCES ... LIBRARIES ...): one program for each folder of src/.
# FIGURES gives it the rigged characters, through support/figures.hpp.
function(sinew_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "FIGURES" "" "SOURCES;LIBRARIES")
    add_executable(${name}_tests ${test_SOURCES})
    sinew_compile_options(${name}_tests)
    sinew_use_header_set(${name}_tests test)
    target_compile_options(${name}_tests PRIVATE -O0)
    target_include_directories(${name}_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests/support")
    target_link_libraries(${name}_tests PRIVATE ${test_LIBRARIES} GTest::gtest_main fmt::fmt)
    if(test_FIGURES)
        add_dependencies(${name}_tests test_figures)
        target_compile_definitions(${name}_tests PRIVATE SINEW_FIGURES="${figures}")
    endif()
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

add_subdirectory(backend)
add_subdirectory(contacts)
add_subdirectory(debug)
add_subdirectory(model)
add_subdirectory(world)
add_subdirectory(scene)
if(SINEW_BUILD_GLTF)
    add_subdirectory(gltf)
endif()
if(NOT SINEW_SANITIZE)
    add_subdirectory(project)
endif()
if(SINEW_BUILD_CLI AND NOT SINEW_SANITIZE)
    add_subdirectory(cli)
endif()
add_subdirectory(joints)
add_subdirectory(forces)
add_subdirectory(characters)
add_subdirectory(rollback)
