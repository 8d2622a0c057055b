sinew_test(play FIGURES EACH_BACKEND LIBRARIES sinew_play_session sinew_gallery)

if(runs_scripts)
    add_test(NAME play_window COMMAND Python3::Interpreter -B -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(play_window PROPERTIES
        ENVIRONMENT "SINEW_PROGRAM=$<TARGET_FILE:sinew_cli>;SINEW_FIGURES=${figures};PYTHONPATH=${PROJECT_BINARY_DIR}/python")
endif()
