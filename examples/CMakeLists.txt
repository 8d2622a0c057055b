# sinew_example(NAME PATTERN): a program that is also a test, which passes if it prints the pattern.
function(sinew_example name pattern)
    add_executable(${name} ${name}.cpp)
    sinew_compile_options(${name})
    target_link_libraries(${name} PRIVATE sinew::world)
    add_test(NAME example_${name} COMMAND ${name})
    set_tests_properties(example_${name} PROPERTIES PASS_REGULAR_EXPRESSION "${pattern}")
endfunction()

sinew_example(drop_ball "rests at 0\\.5 m")
sinew_example(floating_crate "floats 60% under, 5\\.9 m downstream")
sinew_example(hinged_door "opens to 90 degrees.*breaks at 1177 N")
sinew_example(climb_stairs "stands 1\\.00 m up")
sinew_example(two_peers "differed on [1-9].* now agree")
