sinew_module(debug USES core model scene SOURCES debug_draw.cpp limit_drawing.cpp shape_drawing.cpp)
target_link_libraries(sinew_debug PUBLIC sinew_scene)
add_library(sinew::debug ALIAS sinew_debug)
