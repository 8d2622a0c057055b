sinew_test(ragdolls FIGURES LIBRARIES sinew::gltf)
