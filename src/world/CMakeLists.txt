sinew_module(world USES core model backend)
add_library(sinew::world ALIAS sinew_world)

if(SINEW_TRACY)
    if(NOT TARGET Tracy::TracyClient)
        find_package(Tracy CONFIG REQUIRED)
    endif()
    target_link_libraries(sinew_world PRIVATE Tracy::TracyClient)
endif()
