set(package_environment
    "SINEW_BUILD=${PROJECT_BINARY_DIR}"
    "CXX=${CMAKE_CXX_COMPILER}"
    "CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}"
    "CMAKE_GENERATOR=${CMAKE_GENERATOR}"
    "CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH}")

# The other files here try packages that take long to build, and run from ./dev package.
add_test(NAME package COMMAND Python3::Interpreter -B -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}/test_package.py")
set_tests_properties(package PROPERTIES ENVIRONMENT "${package_environment}")

# The archive takes its licences from conda.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU"
        AND EXISTS "${SINEW_XXHASH_INCLUDE_DIR}/../conda-meta")
    add_test(NAME c_archive_build
        COMMAND Python3::Interpreter -B "${PROJECT_SOURCE_DIR}/packaging/build.py" c --build "${PROJECT_BINARY_DIR}")
    add_test(NAME c_archive COMMAND Python3::Interpreter -B -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}/test_c.py")
    set_tests_properties(c_archive_build PROPERTIES FIXTURES_SETUP c_archive)
    set_tests_properties(c_archive PROPERTIES FIXTURES_REQUIRED c_archive ENVIRONMENT "${package_environment}")
endif()
