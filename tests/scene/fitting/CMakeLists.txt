sinew_test(fitting FIGURES LIBRARIES sinew::gltf)
