sinew_test(fitting EACH_BACKEND FIGURES LIBRARIES sinew::gltf)
