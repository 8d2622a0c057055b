sinew_test(memory EACH_BACKEND LIBRARIES sinew::scene)
target_compile_definitions(memory_tests PRIVATE $<$<BOOL:${SINEW_SANITIZE}>:SINEW_SANITIZE>)

# A program of its own, as an allocator is set once for a process.
sinew_test(allocator EACH_BACKEND SOURCES hooked/allocator_test.cpp heap.cpp LIBRARIES sinew::world)
