sinew_test(streaming FIGURES LIBRARIES sinew::gltf)
sinew_use_modules(streaming_tests core model)
