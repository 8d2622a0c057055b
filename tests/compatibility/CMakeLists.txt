if(SINEW_BUILD_VIEWER)
    sinew_test(compatibility FIGURES SOURCES release_0_1.cpp LIBRARIES sinew::gltf sinew::debug sinew::viewer)
endif()

if(SINEW_BUILD_C)
    add_executable(compatibility_c release_0_1.c)
    # The C++ compiler links it, as that one knows the sanitizers' libraries.
    set_target_properties(compatibility_c PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
    target_compile_options(compatibility_c PRIVATE -O0 -Wall -Wextra -Wpedantic)
    target_link_libraries(compatibility_c PRIVATE sinew::c)
    add_dependencies(compatibility_c test_figures)
    add_test(NAME compatibility_c COMMAND compatibility_c "${figures}/humanoid.glb")
endif()

if(SINEW_BUILD_C AND NOT SINEW_SANITIZE)
    add_test(NAME compatibility_headers
        COMMAND Python3::Interpreter -B -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}/test_headers.py")
    set_tests_properties(compatibility_headers PROPERTIES
        ENVIRONMENT "CC=${CMAKE_C_COMPILER};SINEW_LIBRARY=$<TARGET_FILE:sinew_c>")
endif()

if(SINEW_BUILD_PYTHON)
    add_test(NAME compatibility_python COMMAND Python3::Interpreter -B -m pytest -q
        "${CMAKE_CURRENT_SOURCE_DIR}/release_0_1.py" "${CMAKE_CURRENT_SOURCE_DIR}/test_package_names.py")
    set_tests_properties(compatibility_python PROPERTIES
        ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;SINEW_FIGURES=${figures}")
endif()

sinew_test(compatibility_0_2 SOURCES release_0_2.cpp LIBRARIES sinew::world)
sinew_test(compatibility_startup_and_files SOURCES release_0_2_startup_and_files.cpp LIBRARIES sinew::scene)
