add_test(NAME schema COMMAND Python3::Interpreter -B -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(schema PROPERTIES ENVIRONMENT "CC=${CMAKE_C_COMPILER}")
