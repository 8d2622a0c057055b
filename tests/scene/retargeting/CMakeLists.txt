sinew_test(retargeting FIGURES LIBRARIES sinew::gltf)
