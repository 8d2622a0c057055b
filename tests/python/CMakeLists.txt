add_test(NAME python COMMAND Python3::Interpreter -B -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(python PROPERTIES ENVIRONMENT
    "PYTHONPATH=${PROJECT_BINARY_DIR}/python;SINEW_PROGRAM=$<TARGET_FILE:sinew_cli>;SINEW_FIGURES=${figures}")
