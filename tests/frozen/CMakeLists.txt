sinew_test(frozen LIBRARIES sinew::gltf)
target_compile_definitions(frozen_tests PRIVATE SINEW_FROZEN="${CMAKE_CURRENT_SOURCE_DIR}/release_0_1")

if(SINEW_BUILD_CLI AND runs_scripts)
    add_test(NAME frozen_runs COMMAND Python3::Interpreter -B -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(frozen_runs PROPERTIES ENVIRONMENT "SINEW_PROGRAM=$<TARGET_FILE:sinew_cli>")
endif()
