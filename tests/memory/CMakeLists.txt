sinew_test(memory SOURCES footprint_test.cpp heap.cpp soak_test.cpp LIBRARIES sinew::scene)
target_compile_definitions(memory_tests PRIVATE $<$<BOOL:${SINEW_SANITIZE}>:SINEW_SANITIZE>)
