sinew_module(core SOURCES failure.cpp hasher.cpp large_vector.cpp maths.cpp parallel_for.cpp thread_pool.cpp whole_file.cpp)
target_include_directories(sinew_core SYSTEM PRIVATE "${SINEW_XXHASH_INCLUDE_DIR}")
target_link_libraries(sinew_core PRIVATE Threads::Threads)
