# Most of the time to compile a file goes on headers, so those are compiled once for each set of flags.

set(sinew_common_headers
    <algorithm> <array> <atomic> <cmath> <expected> <filesystem> <functional> <map> <memory> <mutex> <optional> <span>
    <string> <variant> <vector> <glm/gtc/quaternion.hpp> <glm/matrix.hpp>)

# sinew_header_set(NAME HEADERS...): a target whose only product is the precompiled header.
function(sinew_header_set name)
    set(source "${PROJECT_BINARY_DIR}/empty.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT "")
    add_library(sinew_${name}_headers OBJECT EXCLUDE_FROM_ALL "${source}")
    sinew_compile_options(sinew_${name}_headers)
    target_link_libraries(sinew_${name}_headers PRIVATE glm::glm fmt::fmt)
    target_include_directories(sinew_${name}_headers PRIVATE "${PROJECT_SOURCE_DIR}/include")
    # A header that is touched but not changed must not spoil what a compiler cache holds.
    target_compile_options(sinew_${name}_headers PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
    # The result names this checkout's files, so a cache must not hand it to another checkout. The seed
    # is part of the cache's key, and unlike a macro need not be repeated by the files that use the result.
    string(MD5 checkout "${PROJECT_SOURCE_DIR}")
    target_compile_options(sinew_${name}_headers PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-frandom-seed=${checkout}>)
    target_precompile_headers(sinew_${name}_headers PRIVATE ${sinew_common_headers} ${ARGN})
    if(NOT TARGET sinew_headers)
        add_custom_target(sinew_headers)
    endif()
    add_dependencies(sinew_headers sinew_${name}_headers)
endfunction()

# The target must be compiled with the flags of that set.
function(sinew_use_header_set target name)
    if(SINEW_PRECOMPILE)
        set_target_properties(${target} PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM sinew_${name}_headers)
    endif()
endfunction()

set(sinew_public "${PROJECT_SOURCE_DIR}/include/sinew")

# For the modules below the world, which few changes to the public headers concern.
sinew_header_set(base <fmt/format.h> <xsimd/xsimd.hpp>)
sinew_header_set(library <fmt/format.h> "${sinew_public}/scene.hpp")

# For the two modules that work on a world's private state.
sinew_header_set(world <fmt/format.h> <xsimd/xsimd.hpp> "${PROJECT_SOURCE_DIR}/src/world/world_core.hpp")
target_include_directories(sinew_world_headers PRIVATE src/core src/model src/world)

sinew_header_set(jolt <fmt/format.h> <Jolt/Jolt.h> <Jolt/Physics/PhysicsSystem.h> <Jolt/Physics/Collision/ShapeCast.h>
    <Jolt/Physics/Body/BodyCreationSettings.h> <Jolt/Physics/Collision/CollideShape.h> <xsimd/xsimd.hpp>)
sinew_use_jolt(sinew_jolt_headers)
