sinew_module(world USES core model backend SOURCES
    bodies.cpp
    character_runner.cpp
    characters.cpp
    clock.cpp
    collision_rules.cpp
    contacts.cpp
    event_queue.cpp
    force_balance.cpp
    force_laws.cpp
    force_runner.cpp
    force_targets.cpp
    forces.cpp
    joints.cpp
    kinematic_targets.cpp
    ray_order.cpp
    runaways.cpp
    saving/archive.cpp
    saving/capture.cpp
    saving/profiles.cpp
    saving/recorder.cpp
    saving/recording_file.cpp
    saving/replay.cpp
    saving/restore.cpp
    saving/snapshot.cpp
    saving/snapshot_checks.cpp
    saving/snapshot_file.cpp
    settings.cpp
    state_hash.cpp
    tick.cpp
    world.cpp
    world_bodies.cpp
    world_characters.cpp
    world_contacts.cpp
    world_core.cpp
    world_forces.cpp
    world_joints.cpp
    world_queries.cpp)
target_include_directories(sinew_world PRIVATE .)
add_library(sinew::world ALIAS sinew_world)

if(SINEW_TRACY)
    if(NOT TARGET Tracy::TracyClient)
        find_package(Tracy CONFIG REQUIRED)
    endif()
    target_link_libraries(sinew_world PRIVATE Tracy::TracyClient)
endif()
