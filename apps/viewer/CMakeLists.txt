if(NOT TARGET ZLIB::ZLIB)
    find_package(ZLIB REQUIRED)
endif()

file(GLOB page_sources CONFIGURE_DEPENDS page/*)
set(bundled_page "${CMAKE_CURRENT_BINARY_DIR}/bundled_page.cpp")
add_custom_command(
    OUTPUT "${bundled_page}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${bundled_page}" -P "${CMAKE_CURRENT_SOURCE_DIR}/bundle.cmake"
    DEPENDS ${page_sources} bundle.cmake package.json package-lock.json
    COMMENT "Bundling the replay page"
    VERBATIM)

add_library(sinew_viewer STATIC
    body_capture.cpp cloth_capture.cpp encoding.cpp insides.cpp node_capture.cpp outlines.cpp page_data.cpp
    part_list.cpp replay_page.cpp run_capture.cpp wheel_stand_ins.cpp zone_capture.cpp "${bundled_page}")
# The linter reads the others without the page having been bundled.
set_source_files_properties("${bundled_page}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The library's own headers have names that the others use too.
set_source_files_properties(insides.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
sinew_compile_options(sinew_viewer)
sinew_use_modules(sinew_viewer core model animation backend world scene debug)
sinew_use_header_set(sinew_viewer library)
target_link_libraries(sinew_viewer PUBLIC sinew::scene PRIVATE ZLIB::ZLIB)
add_library(sinew::viewer ALIAS sinew_viewer)
