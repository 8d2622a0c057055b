sinew_test(memory LIBRARIES sinew::scene)
target_compile_definitions(memory_tests PRIVATE $<$<BOOL:${SINEW_SANITIZE}>:SINEW_SANITIZE>)
