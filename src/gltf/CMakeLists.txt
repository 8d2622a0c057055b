if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3.11 REQUIRED)
endif()

sinew_module(gltf USES core model scene SOURCES
    accessors.cpp
    authored_figures.cpp
    bodies.cpp
    buffers.cpp
    clips.cpp
    container.cpp
    dialects.cpp
    extras_ragdolls.cpp
    glb_writer.cpp
    implicit_shapes.cpp
    joints.cpp
    json_view.cpp
    khr_joints.cpp
    khr_physics.cpp
    khr_ragdolls.cpp
    load_gltf.cpp
    mesh_shapes.cpp
    nodes.cpp
    pack_glb.cpp
    part_extras.cpp
    placement.cpp
    primitives.cpp
    ragdoll_writer.cpp
    skins.cpp
    source.cpp
    uri.cpp)
target_link_libraries(sinew_gltf PUBLIC sinew_scene PRIVATE nlohmann_json::nlohmann_json)
add_library(sinew::gltf ALIAS sinew_gltf)
