sinew_test(viewer SOURCES page_test.cpp LIBRARIES sinew::viewer)

if(SINEW_BUILD_CLI AND runs_scripts)
    add_executable(recorded_game game.cpp)
    sinew_compile_options(recorded_game)
    sinew_use_header_set(recorded_game library)
    target_link_libraries(recorded_game PRIVATE sinew::world fmt::fmt)

    add_test(NAME replay_page COMMAND node --test --test-reporter=spec test/page.test.ts
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/apps/viewer")
    set_tests_properties(replay_page PROPERTIES
        ENVIRONMENT "SINEW_PROGRAM=$<TARGET_FILE:sinew_cli>;SINEW_GAME=$<TARGET_FILE:recorded_game>;SINEW_FIGURES=${figures}"
        SKIP_REGULAR_EXPRESSION "no Chromium on PATH")

    add_test(NAME baked_files COMMAND node --test --test-reporter=spec test/bake.test.ts test/springs.test.ts
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/apps/viewer")
    set_tests_properties(baked_files PROPERTIES
        ENVIRONMENT "SINEW_PROGRAM=$<TARGET_FILE:sinew_cli>;SINEW_FIGURES=${figures}")
endif()
