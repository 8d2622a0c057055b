sinew_module(substep USES core model geometry)
sinew_use_jolt(sinew_substep)
sinew_use_header_set(sinew_substep jolt)

set(SINEW_SUBSTEP_LANES "" CACHE STRING "4, to keep the substep solver to vectors of that many floats; no result changes")
if(SINEW_SUBSTEP_LANES)
    target_compile_definitions(sinew_substep PRIVATE SINEW_LANES=${SINEW_SUBSTEP_LANES})
endif()
