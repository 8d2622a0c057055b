sinew_module(model USES core SOURCES
    body_checks.cpp
    collision_filter.cpp
    convex_hull.cpp
    geometry_checks.cpp
    mass.cpp
    material.cpp
    material_library.cpp
    moments.cpp
    shape.cpp
    terrain.cpp
    triangles.cpp)
