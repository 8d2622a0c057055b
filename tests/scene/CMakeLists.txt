sinew_test(scene EACH_BACKEND LIBRARIES sinew::scene)

if(SINEW_BUILD_GLTF)
    add_subdirectory(animation)
    add_subdirectory(fitting)
    add_subdirectory(lifetime)
    add_subdirectory(ragdolls)
    add_subdirectory(retargeting)
endif()
