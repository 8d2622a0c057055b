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

if(SINEW_BUILD_C AND runs_scripts)
    add_test(NAME compatibility_headers
        COMMAND Python3::Interpreter -B -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}/test_headers.py")
    set_tests_properties(compatibility_headers PROPERTIES
        ENVIRONMENT "CC=${CMAKE_C_COMPILER};SINEW_LIBRARY=$<TARGET_FILE:sinew_c>")
endif()

if(SINEW_BUILD_PYTHON)
    add_test(NAME compatibility_python COMMAND Python3::Interpreter -B -m pytest -q
        "${CMAKE_CURRENT_SOURCE_DIR}/release_0_1.py" "${CMAKE_CURRENT_SOURCE_DIR}/test_package_names.py"
        "${CMAKE_CURRENT_SOURCE_DIR}/test_twins.py")
    set_tests_properties(compatibility_python PROPERTIES
        ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;SINEW_FIGURES=${figures}")
endif()

# What came after 0.1 has a file for each topic and language. A C file is a program, which is given a figure's path.
if(SINEW_BUILD_VIEWER)
    file(GLOB cpp_topics CONFIGURE_DEPENDS release_0_2_*.cpp)
    if(WIN32)
        # It is a POSIX program, with links and permissions.
        list(FILTER cpp_topics EXCLUDE REGEX startup_and_files)
    endif()
    sinew_test(compatibility_0_2 FIGURES SOURCES ${cpp_topics} LIBRARIES sinew::gltf sinew::debug sinew::viewer)
endif()

if(SINEW_BUILD_C)
    file(GLOB c_topics CONFIGURE_DEPENDS release_0_2_*.c)
    if(WIN32)
        # It calls aligned_alloc, which Windows lacks.
        list(FILTER c_topics EXCLUDE REGEX release_0_2_queries)
    endif()
    foreach(source IN LISTS c_topics)
        cmake_path(GET source STEM name)
        add_executable(${name}_c "${source}")
        set_target_properties(${name}_c PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
        target_compile_options(${name}_c PRIVATE -O0 -Wall -Wextra -Wpedantic)
        target_link_libraries(${name}_c PRIVATE sinew::c)
        add_dependencies(${name}_c test_figures)
        add_test(NAME ${name}_c COMMAND ${name}_c "${figures}/humanoid.glb")
    endforeach()
endif()

file(GLOB python_topics CONFIGURE_DEPENDS release_0_2_*.py)
if(SINEW_BUILD_PYTHON AND python_topics)
    add_test(NAME compatibility_0_2_python COMMAND Python3::Interpreter -B -m pytest -q ${python_topics})
    set_tests_properties(compatibility_0_2_python PROPERTIES
        ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;SINEW_FIGURES=${figures}")
endif()
