# It does not use the module jolt, and so cannot include or link anything of that solver.
sinew_module(geometry USES core model)
sinew_use_jolt(sinew_geometry)
sinew_use_header_set(sinew_geometry jolt)

sinew_write_jolt_version_check("${CMAKE_CURRENT_BINARY_DIR}/generated/jolt_version.hpp")
target_include_directories(sinew_geometry PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
