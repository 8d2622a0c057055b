sinew_test(viewer SOURCES page_test.cpp LIBRARIES sinew::viewer)

if(SINEW_BUILD_CLI AND runs_scripts)
    add_executable(recorded_game game.cpp)
    sinew_compile_options(recorded_game)
    sinew_use_header_set(recorded_game library)
    target_link_libraries(recorded_game PRIVATE sinew::gltf sinew::viewer fmt::fmt)

    set(programs "SINEW_PROGRAM=$<TARGET_FILE:sinew_cli>;SINEW_GAME=$<TARGET_FILE:recorded_game>")
    foreach(browser chromium firefox)
        add_test(NAME replay_page_${browser} COMMAND node --test --test-reporter=spec test/page.test.ts
            WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/apps/viewer")
        set_tests_properties(replay_page_${browser} PROPERTIES
            ENVIRONMENT "${programs};SINEW_FIGURES=${figures};SINEW_BROWSER=${browser}"
            SKIP_REGULAR_EXPRESSION "no such browser on PATH")
    endforeach()

    add_test(NAME replay_page_size COMMAND node --test --test-reporter=spec test/size.test.ts
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/apps/viewer")
    set_tests_properties(replay_page_size PROPERTIES ENVIRONMENT "${programs}")

    add_test(NAME baked_files COMMAND node --test --test-reporter=spec test/bake.test.ts test/springs.test.ts
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/apps/viewer")
    set_tests_properties(baked_files PROPERTIES
        ENVIRONMENT "SINEW_PROGRAM=$<TARGET_FILE:sinew_cli>;SINEW_FIGURES=${figures}")
endif()
