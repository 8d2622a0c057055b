add_library(sinew_layouts STATIC layouts.cpp)
sinew_compile_options(sinew_layouts)
sinew_use_header_set(sinew_layouts library)
target_include_directories(sinew_layouts PUBLIC .)
target_link_libraries(sinew_layouts PUBLIC sinew::world PRIVATE fmt::fmt)

if(NOT SINEW_BUILD_GLTF OR NOT TARGET test_figures)
    return()
endif()

set(files "${PROJECT_SOURCE_DIR}/examples/showcase.glb" "${PROJECT_SOURCE_DIR}/examples/stunt.glb")
set(models ${files} "${figures}/riser.glb" "${figures}/tailed.glb" "${figures}/spider.glb")
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/models.cpp")
add_custom_command(OUTPUT "${embedded}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${embedded}" "-DMODELS=${models}" -P "${CMAKE_CURRENT_SOURCE_DIR}/embed_models.cmake"
    DEPENDS ${files} "${figures}/stamp" embed_models.cmake
    VERBATIM)

# Objects, since nothing names a sample, and a linker would leave it in an archive.
file(GLOB samples CONFIGURE_DEPENDS samples/*.cpp)
add_library(sinew_gallery OBJECT gallery.cpp props.cpp ${samples} "${embedded}")
add_dependencies(sinew_gallery test_figures)
sinew_compile_options(sinew_gallery)
# They only describe scenes, and spend their time in the library.
target_compile_options(sinew_gallery PRIVATE ${sinew_unoptimised})
set_target_properties(sinew_gallery PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties("${embedded}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(sinew_gallery PUBLIC sinew_layouts sinew::debug sinew::gltf PRIVATE fmt::fmt)
