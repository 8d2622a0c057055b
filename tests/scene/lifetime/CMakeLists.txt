sinew_test(scene_lifetime FIGURES LIBRARIES sinew::gltf sinew::debug)
