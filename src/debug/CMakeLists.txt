sinew_module(debug USES core model scene)
sinew_use_header_set(sinew_debug library)
target_link_libraries(sinew_debug PUBLIC sinew_scene)
add_library(sinew::debug ALIAS sinew_debug)
