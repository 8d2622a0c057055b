sinew_module(animation USES core SOURCES
    clip.cpp
    clip_builder.cpp
    node_graph.cpp
    player.cpp)
