# sinew_example(NAME PATTERN [ARGUMENTS...]): a program that is also a test, which passes if it prints the pattern.
function(sinew_example name pattern)
    add_executable(${name} ${name}.cpp)
    sinew_compile_options(${name})
    target_link_libraries(${name} PRIVATE sinew::world fmt::fmt)
    sinew_use_header_set(${name} library)
    add_test(NAME example_${name} COMMAND ${name} ${ARGN})
    set_tests_properties(example_${name} PROPERTIES PASS_REGULAR_EXPRESSION "${pattern}")
endfunction()

sinew_example(drop_ball "rests at 0\\.5 m")
sinew_example(floating_crate "floats 60% under, 5\\.9 m downstream")
sinew_example(hinged_door "opens to 90 degrees.*breaks at 1177 N")
sinew_example(climb_stairs "stands 1\\.00 m up")
sinew_example(drive_car "100 km/h in (8|9|10)\\.. s, in gear 3")
sinew_example(two_peers "differed on [1-9].* now agree")
if(SINEW_BUILD_VIEWER)
    sinew_example(first_game "^([0-9.]+ s: thud\n)+3 of 3 crates are down\nRewound, 0 are down\nPlayed again, it ends the same")
    target_link_libraries(first_game PRIVATE sinew::viewer)
endif()
if(SINEW_BUILD_GLTF)
    sinew_example(game_loop "door breaks.*enters the yard.*guard falls.*guard gets up.*same state"
        "${PROJECT_BINARY_DIR}/tests/figures/humanoid.glb")
    target_link_libraries(game_loop PRIVATE sinew::gltf)
    add_dependencies(game_loop test_figures)
endif()
if(SINEW_BUILD_GLTF AND SINEW_BUILD_VIEWER)
    # Six stairs of 0.16 m, and ankles that are 0.09 m over the soles.
    sinew_example(walk_upstairs "ankles end 1\\.0[456] and 1\\.0[456] m up, and the tail has swung by 0\\.(0[3-9]|[1-4])"
        "${PROJECT_BINARY_DIR}/tests/figures/tailed.glb" "${PROJECT_BINARY_DIR}/tests/figures/humanoid.glb")
    target_link_libraries(walk_upstairs PRIVATE sinew::gltf sinew::viewer)
    add_dependencies(walk_upstairs test_figures)
endif()

if(UNIX AND NOT EMSCRIPTEN)
    file(GLOB arena_sources CONFIGURE_DEPENDS arena/*.cpp)
    add_executable(arena ${arena_sources})
    sinew_compile_options(arena)
    target_link_libraries(arena PRIVATE sinew::world fmt::fmt)
    sinew_use_header_set(arena library)
    add_test(NAME example_arena COMMAND arena)
    set(some "[1-9][0-9]*")
    set(peer "lost ${some} packets, rolled back ${some} times, added ${some} chunks and dropped ${some}, threw ${some}")
    set_tests_properties(example_arena PROPERTIES PASS_REGULAR_EXPRESSION "${peer}.*${peer}.*peers agree" TIMEOUT 300)
endif()

# drop_ball.c is built against the installed package, by tests/package.

function(sinew_python_example name pattern)
    add_test(NAME example_${name}_py COMMAND "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/${name}.py" ${ARGN})
    set_tests_properties(example_${name}_py PROPERTIES
        PASS_REGULAR_EXPRESSION "${pattern}"
        ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python")
endfunction()

if(SINEW_BUILD_PYTHON)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    sinew_python_example(drop_ball "rests at 0\\.5 m")
    sinew_python_example(friction_sweep "0\\.2 it slides 6\\.[34] m.*0\\.8 it slides 1\\.6 m")
    sinew_python_example(learn_gait "went from [56][0-9] to ([89][0-9]|1[0-9][0-9])"
        "${PROJECT_BINARY_DIR}/tests/figures/spider.glb")
endif()
