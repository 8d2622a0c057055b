set(package_environment
    "SINEW_BUILD=${PROJECT_BINARY_DIR}"
    "CXX=${CMAKE_CXX_COMPILER}"
    "CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}"
    "CMAKE_GENERATOR=${CMAKE_GENERATOR}"
    "CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH}")

add_test(NAME package COMMAND Python3::Interpreter -B -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}/test_package.py")
# It builds the library again, so it starts first.
set_tests_properties(package PROPERTIES ENVIRONMENT "${package_environment}" COST 1000)
