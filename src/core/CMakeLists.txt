sinew_module(core)
target_include_directories(sinew_core SYSTEM PRIVATE "${SINEW_XXHASH_INCLUDE_DIR}")
target_link_libraries(sinew_core PRIVATE Threads::Threads)
