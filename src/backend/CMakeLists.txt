add_subdirectory(geometry)
add_subdirectory(jolt)
add_subdirectory(null)
sinew_module(backend USES core jolt null SOURCES registry.cpp)
