# The versions of Jolt, as MAJOR.MINOR, for which src/backend/jolt/internals/relied_on.hpp has been checked.
set(sinew_jolt_versions 5.5)

list(JOIN sinew_jolt_versions " or " sinew_jolt_needed)
set(sinew_jolt_needed "Sinew needs Jolt ${sinew_jolt_needed}, as it relies on how that version steps and saves")

# Jolt's package states no version, so this reads it from the headers of the target Jolt::Jolt.
# It sets `result` to a message if that is not one of ours, and otherwise to nothing.
function(sinew_check_jolt_version result)
    set(${result} "" PARENT_SCOPE)
    get_target_property(folders Jolt::Jolt INTERFACE_INCLUDE_DIRECTORIES)
    list(TRANSFORM folders REPLACE "^\\$<BUILD_INTERFACE:(.*)>$" "\\1")
    foreach(folder IN LISTS folders)
        if(EXISTS "${folder}/Jolt/Core/Core.h")
            file(STRINGS "${folder}/Jolt/Core/Core.h" numbers REGEX "^#define JPH_VERSION_M(AJ|IN)OR ")
            string(REGEX MATCHALL "[0-9]+" numbers "${numbers}")
            list(JOIN numbers "." version)
            if(NOT version IN_LIST sinew_jolt_versions)
                set(${result} "${sinew_jolt_needed}. The Jolt in ${folder} is ${version}." PARENT_SCOPE)
            endif()
            return()
        endif()
    endforeach()
endfunction()

# Writes a header with the same check, for a host's target that gets its include folders from another.
function(sinew_write_jolt_version_check path)
    list(TRANSFORM sinew_jolt_versions REPLACE "^([0-9]+)\\.([0-9]+)$"
        "(JPH_VERSION_MAJOR == \\1 && JPH_VERSION_MINOR == \\2)" OUTPUT_VARIABLE tests)
    list(JOIN tests " || " supported)
    file(CONFIGURE OUTPUT "${path}" @ONLY CONTENT [[
#pragma once

#include <Jolt/Jolt.h>

#if !(@supported@)
#error "@sinew_jolt_needed@. The target Jolt::Jolt has another."
#endif
]])
endfunction()
