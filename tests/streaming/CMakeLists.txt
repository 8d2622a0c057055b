sinew_test(streaming EACH_BACKEND FIGURES LIBRARIES sinew::gltf)
sinew_use_modules(streaming_tests core model)
