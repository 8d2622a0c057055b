sinew_module(scene USES core model animation world SOURCES
    asset.cpp
    bonds.cpp
    cues.cpp
    figure_control.cpp
    figure_joints.cpp
    figure_pose.cpp
    figure_roots.cpp
    figure_velocities.cpp
    force_placing.cpp
    hierarchy.cpp
    instances.cpp
    node_frame.cpp
    placing.cpp
    ragdoll_model.cpp
    saved_scene.cpp
    scene.cpp
    scene_clips.cpp
    scene_core.cpp
    scene_nodes.cpp
    scene_ragdolls.cpp
    ticking.cpp)
target_link_libraries(sinew_scene PUBLIC sinew_world)
add_library(sinew::scene ALIAS sinew_scene)
add_subdirectory(fitting)
