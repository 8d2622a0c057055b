add_test(NAME cli COMMAND Python3::Interpreter -B -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(cli PROPERTIES ENVIRONMENT "SINEW_PROGRAM=$<TARGET_FILE:sinew_cli>;SINEW_FIGURES=${figures}")
