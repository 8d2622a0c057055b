sinew_test(scene_lifetime EACH_BACKEND FIGURES LIBRARIES sinew::gltf sinew::debug)
