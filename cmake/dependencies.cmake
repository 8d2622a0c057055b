if(SINEW_HEADERS_FROM)
    include("${CMAKE_CURRENT_LIST_DIR}/borrowed_headers.cmake")
endif()

find_package(Threads REQUIRED)
if(NOT TARGET glm::glm)
    find_package(glm 1.0 REQUIRED)
endif()
if(NOT TARGET fmt::fmt)
    find_package(fmt 11 REQUIRED)
endif()
find_path(SINEW_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(SINEW_XSIMD_INCLUDE_DIR xsimd/xsimd.hpp REQUIRED)

# A host project's own Jolt target is used as it is.
if(NOT TARGET Jolt::Jolt)
    find_package(Jolt REQUIRED)
    get_target_property(jolt_configurations Jolt::Jolt IMPORTED_CONFIGURATIONS)
    if(jolt_configurations STREQUAL "DISTRIBUTION")
        # The package picks its definitions by our build type instead of its own, which would
        # switch on a profiler and a debug renderer that a Distribution library does not have.
        get_target_property(jolt_definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
        string(GENEX_STRIP "${jolt_definitions}" jolt_definitions)
        set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${jolt_definitions};JPH_NO_DEBUG")
    endif()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/jolt_version.cmake")
sinew_check_jolt_version(wrong_jolt)
if(wrong_jolt)
    message(FATAL_ERROR "${wrong_jolt}")
endif()
