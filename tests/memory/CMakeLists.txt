sinew_test(memory EACH_BACKEND LIBRARIES sinew::scene)
if(SINEW_SANITIZE OR CMAKE_CROSSCOMPILING)
    set_source_files_properties(heap.cpp PROPERTIES COMPILE_DEFINITIONS SINEW_HIDDEN_FOOTPRINT)
endif()

# A program of its own, as an allocator is set once for a process.
sinew_test(allocator EACH_BACKEND SOURCES hooked/allocator_test.cpp heap.cpp LIBRARIES sinew::world)
