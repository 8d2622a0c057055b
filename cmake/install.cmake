# The package for find_package(sinew). The C library has a file of its own, as it needs none of the dependencies.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/sinew")

# sinew_install(COMPONENT NAMES...): those of the targets that are being built.
function(sinew_install component)
    set(export sinew-${component})
    foreach(name IN LISTS ARGN)
        if(TARGET sinew_${name})
            set_target_properties(sinew_${name} PROPERTIES EXPORT_NAME ${name})
            install(TARGETS sinew_${name} EXPORT ${export} COMPONENT ${component}
                INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
        endif()
    endforeach()
    install(EXPORT ${export} NAMESPACE sinew:: DESTINATION "${package_folder}" COMPONENT ${component})
endfunction()

get_property(modules GLOBAL PROPERTY SINEW_MODULES)
sinew_install(cxx ${modules} viewer)
if(SINEW_BUILD_C)
    sinew_install(c c)
    sinew_find_libraries_in(sinew_c .)
    file(RELATIVE_PATH prefix_from_pkgconfig "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
    configure_file(cmake/sinew.pc.in sinew.pc @ONLY)
    install(FILES "${PROJECT_BINARY_DIR}/sinew.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" COMPONENT c)
    install(DIRECTORY include/sinew TYPE INCLUDE COMPONENT c FILES_MATCHING PATTERN *.h)

    # Installed after the component c, this frees the C library of the environment that built it.
    sinew_install_c_dependencies(c_dependencies "$<IF:$<BOOL:${WIN32}>,${CMAKE_INSTALL_BINDIR},${CMAKE_INSTALL_LIBDIR}>"
        "$<TARGET_FILE_NAME:sinew_c>")
    sinew_install_licenses(c_dependencies licenses)

    # The same in one flat folder, to ship beside a program that loads the library by name.
    set(library "$<TARGET_FILE_PREFIX:sinew_c>sinew$<TARGET_FILE_SUFFIX:sinew_c>")
    install(PROGRAMS "$<TARGET_FILE:sinew_c>" DESTINATION . RENAME "${library}" COMPONENT runtime EXCLUDE_FROM_ALL)
    sinew_install_c_dependencies(runtime . "${library}")
    sinew_install_licenses(runtime licenses)
endif()
if(SINEW_BUILD_CLI)
    sinew_find_libraries_in(sinew_cli "../${CMAKE_INSTALL_LIBDIR}")
    install(TARGETS sinew_cli)
endif()
if(SINEW_BUILD_PLAY)
    sinew_find_libraries_in(sinew_play "../${CMAKE_INSTALL_LIBDIR}")
    install(TARGETS sinew_play)
endif()
install(DIRECTORY include/sinew TYPE INCLUDE COMPONENT cxx)
install(FILES LICENSE TYPE DOC)

set(dependencies Threads glm fmt Jolt)
if(SINEW_BUILD_GLTF)
    get_property(decoders TARGET sinew_gltf PROPERTY SINEW_DECODERS)
    list(APPEND dependencies nlohmann_json ${decoders})
endif()
if(SINEW_BUILD_VIEWER)
    list(APPEND dependencies ZLIB)
endif()
if(SINEW_TRACY)
    list(APPEND dependencies Tracy)
endif()
configure_file(cmake/sinew-config.cmake.in sinew-config.cmake @ONLY)
# A program that builds with one release builds with every later one.
write_basic_package_version_file(sinew-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/sinew-config.cmake" "${PROJECT_BINARY_DIR}/sinew-config-version.cmake"
    DESTINATION "${package_folder}" COMPONENT c)
install(FILES cmake/jolt_version.cmake DESTINATION "${package_folder}" COMPONENT cxx)
