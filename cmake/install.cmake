# The package for find_package(sinew). The C library has a file of its own, as it needs none of the dependencies.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/sinew")

# sinew_install(EXPORT NAMES...): those of the targets that are being built.
function(sinew_install export)
    foreach(name IN LISTS ARGN)
        if(TARGET sinew_${name})
            set_target_properties(sinew_${name} PROPERTIES EXPORT_NAME ${name})
            install(TARGETS sinew_${name} EXPORT ${export} INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
        endif()
    endforeach()
    install(EXPORT ${export} NAMESPACE sinew:: DESTINATION "${package_folder}")
endfunction()

get_property(modules GLOBAL PROPERTY SINEW_MODULES)
sinew_install(sinew-cxx ${modules} viewer)
if(SINEW_BUILD_C)
    sinew_install(sinew-c c)
    set_target_properties(sinew_c PROPERTIES INSTALL_RPATH "$ORIGIN" INSTALL_RPATH_USE_LINK_PATH ON)
    file(RELATIVE_PATH prefix_from_pkgconfig "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
    configure_file(cmake/sinew.pc.in sinew.pc @ONLY)
    install(FILES "${PROJECT_BINARY_DIR}/sinew.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endif()
if(SINEW_BUILD_CLI)
    set_target_properties(sinew_cli PROPERTIES
        INSTALL_RPATH "$ORIGIN/../${CMAKE_INSTALL_LIBDIR}" INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS sinew_cli)
endif()
install(DIRECTORY include/sinew TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

set(dependencies Threads glm fmt Jolt)
if(SINEW_BUILD_GLTF)
    get_property(decoders TARGET sinew_gltf PROPERTY SINEW_DECODERS)
    list(APPEND dependencies nlohmann_json ${decoders})
endif()
if(SINEW_BUILD_VIEWER)
    list(APPEND dependencies ZLIB)
endif()
configure_file(cmake/sinew-config.cmake.in sinew-config.cmake @ONLY)
# A program that builds with one release builds with every later one.
write_basic_package_version_file(sinew-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/sinew-config.cmake" "${PROJECT_BINARY_DIR}/sinew-config-version.cmake"
    DESTINATION "${package_folder}")
