target_sources(sinew_scene PRIVATE
    anatomy.cpp
    bearings.cpp
    body_plan.cpp
    bone_names.cpp
    clip_survey.cpp
    figure.cpp
    fit_ragdolls.cpp
    flesh.cpp
    linking.cpp
    part_joints.cpp
    part_shapes.cpp
    segments.cpp)
target_include_directories(sinew_scene PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}/..")
