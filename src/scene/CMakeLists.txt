sinew_module(scene USES core model animation world)
sinew_use_header_set(sinew_scene world)
target_link_libraries(sinew_scene PUBLIC sinew_world)
add_library(sinew::scene ALIAS sinew_scene)
