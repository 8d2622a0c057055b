if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3.11 REQUIRED)
endif()

sinew_module(gltf USES core model scene)
sinew_use_header_set(sinew_gltf library)
target_link_libraries(sinew_gltf PUBLIC sinew_scene PRIVATE nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
add_library(sinew::gltf ALIAS sinew_gltf)

# sinew_optional_decoder(PACKAGE VERSION MACRO). Without the library, data that needs it gives an error that says so.
function(sinew_optional_decoder package version macro)
    if(NOT TARGET ${package}::${package})
        # Asked for a version, meshoptimizer accepts no later one.
        find_package(${package} CONFIG QUIET)
    endif()
    if(TARGET ${package}::${package} AND NOT (${package}_VERSION AND ${package}_VERSION VERSION_LESS version))
        target_link_libraries(sinew_gltf PRIVATE ${package}::${package})
        target_compile_definitions(sinew_gltf PRIVATE ${macro}=1)
        set_property(TARGET sinew_gltf APPEND PROPERTY SINEW_DECODERS ${package})
    else()
        message(STATUS "Sinew: ${package} ${version} was not found, so meshes that it compressed will not be read")
        target_compile_definitions(sinew_gltf PRIVATE ${macro}=0)
    endif()
endfunction()

sinew_optional_decoder(draco 1.5 SINEW_WITH_DRACO)
sinew_optional_decoder(meshoptimizer 1.0 SINEW_WITH_MESHOPT)
# Draco's headers define macros with common names.
set_source_files_properties(geometry/draco_mesh.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
