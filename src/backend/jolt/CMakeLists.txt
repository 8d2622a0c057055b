sinew_module(jolt USES core model SOURCES
    affine_convex.cpp
    bodies.cpp
    body_setup.cpp
    character_capsule.cpp
    character_footing.cpp
    character_mover.cpp
    character_surroundings.cpp
    contact_listener.cpp
    contact_points.cpp
    job_runner.cpp
    joint_assemblies.cpp
    joint_constraint.cpp
    joint_table.cpp
    jolt_backend.cpp
    mesh_collision.cpp
    ordered_sweep.cpp
    queries.cpp
    saved_state.cpp
    shape_builder.cpp
    skidding_stacks.cpp
    solver.cpp
    triangle_hits.cpp
    trigger_sweep.cpp)
sinew_use_jolt(sinew_jolt)
sinew_use_header_set(sinew_jolt jolt)
