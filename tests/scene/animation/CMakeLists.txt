sinew_test(animation EACH_BACKEND FIGURES LIBRARIES sinew::gltf sinew::debug)
