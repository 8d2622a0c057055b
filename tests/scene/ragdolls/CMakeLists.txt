sinew_test(ragdolls EACH_BACKEND FIGURES LIBRARIES sinew::gltf sinew::debug)
