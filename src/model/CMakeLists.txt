sinew_module(model USES core SOURCES
    body_checks.cpp
    character_model.cpp
    collision_filter.cpp
    convex_hull.cpp
    fluid_geometry.cpp
    force_checks.cpp
    geometry_checks.cpp
    joint_controls.cpp
    joint_measure.cpp
    mass.cpp
    material.cpp
    material_library.cpp
    moments.cpp
    shape.cpp
    terrain.cpp
    triangles.cpp)
