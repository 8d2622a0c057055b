sinew_module(scene USES core model world SOURCES
    carried_triggers.cpp
    hierarchy.cpp
    node_frame.cpp
    scene.cpp
    scene_builder.cpp
    scene_joints.cpp)
target_link_libraries(sinew_scene PUBLIC sinew_world)
add_library(sinew::scene ALIAS sinew_scene)
add_subdirectory(fitting)
