# For a cross build. The libraries that can be used as headers alone are taken from SINEW_HEADERS_FROM, a prefix that was
# made for another platform. Only their own files are linked in, as the rest would hide the target's system headers.
set(borrowed "${PROJECT_BINARY_DIR}/borrowed")
file(MAKE_DIRECTORY "${borrowed}")

# sinew_borrow(TARGET NAME [DEFINITIONS...]), where NAME is a folder or file of the prefix's headers.
function(sinew_borrow target name)
    if(NOT EXISTS "${SINEW_HEADERS_FROM}/include/${name}")
        message(FATAL_ERROR "SINEW_HEADERS_FROM is ${SINEW_HEADERS_FROM}, which has no include/${name}.")
    endif()
    file(CREATE_LINK "${SINEW_HEADERS_FROM}/include/${name}" "${borrowed}/${name}" SYMBOLIC)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE "${borrowed}")
    target_compile_definitions(${target} INTERFACE ${ARGN})
endfunction()

sinew_borrow(glm::glm glm)
sinew_borrow(fmt::fmt fmt FMT_HEADER_ONLY)
sinew_borrow(nlohmann_json::nlohmann_json nlohmann)
sinew_borrow(CLI11::CLI11 CLI)
sinew_borrow(xsimd::xsimd xsimd)
sinew_borrow(xxhash::xxhash xxhash.h)
set(SINEW_XSIMD_INCLUDE_DIR "${borrowed}" CACHE PATH "")
set(SINEW_XXHASH_INCLUDE_DIR "${borrowed}" CACHE PATH "")

# Without a Jolt for the target, its headers still show whether our sources compile. Nothing can be linked.
if(SINEW_COMPILE_ONLY)
    sinew_borrow(Jolt::Jolt Jolt JPH_CROSS_PLATFORM_DETERMINISTIC JPH_NO_DEBUG JPH_OBJECT_STREAM)
    if(CMAKE_SYSTEM_PROCESSOR STREQUAL "AMD64")
        target_compile_options(Jolt::Jolt INTERFACE -mavx2 -mbmi -mpopcnt -mlzcnt -mf16c)
    endif()
endif()
