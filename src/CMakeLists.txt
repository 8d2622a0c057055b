add_subdirectory(core)
add_subdirectory(model)
add_subdirectory(backend)
add_subdirectory(world)
