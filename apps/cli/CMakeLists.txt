if(NOT SINEW_BUILD_GLTF)
    message(FATAL_ERROR "The sinew command reads glTF: turn SINEW_BUILD_GLTF on, or SINEW_BUILD_CLI off.")
endif()
if(NOT SINEW_BUILD_VIEWER)
    message(FATAL_ERROR "The sinew command writes replay pages: turn SINEW_BUILD_VIEWER on, or SINEW_BUILD_CLI off.")
endif()
if(NOT TARGET CLI11::CLI11)
    find_package(CLI11 2.4 REQUIRED)
endif()

add_executable(sinew_cli
    baked_file.cpp
    body_rows.cpp
    clips_from.cpp
    cook_command.cpp
    cues.cpp
    diff_command.cpp
    inspect/contents.cpp
    inspect/inspect_command.cpp
    inspect/problems.cpp
    inspect/report_json.cpp
    inspect/report_text.cpp
    interruption.cpp
    main.cpp
    output_file.cpp
    page_file.cpp
    play_command.cpp
    progress.cpp
    replay_command.cpp
    rig_command.cpp
    root_motion.cpp
    run_command.cpp
    step_json.cpp
    streams.cpp
    summary.cpp
    terminal.cpp)
set_target_properties(sinew_cli PROPERTIES OUTPUT_NAME sinew)
sinew_compile_options(sinew_cli)
sinew_use_header_set(sinew_cli library)
target_link_libraries(sinew_cli PRIVATE sinew::debug sinew::gltf sinew::viewer CLI11::CLI11 fmt::fmt)
sinew_accept_older_libstdcxx(sinew_cli)
# Flags are parsed once, and optimising the parser would triple the time that this file takes to build.
set_source_files_properties(main.cpp PROPERTIES
    COMPILE_OPTIONS ${sinew_unoptimised}
    SKIP_PRECOMPILE_HEADERS ON)
target_include_directories(sinew_cli PRIVATE "${PROJECT_BINARY_DIR}/generated")
# <windows.h> defines macros with common names.
set_source_files_properties(play_command.cpp streams.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
