if(NOT SINEW_BUILD_VIEWER)
    message(FATAL_ERROR "The Python package writes replay pages: turn SINEW_BUILD_VIEWER on, or SINEW_BUILD_PYTHON off.")
endif()
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir
    OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind 2.4 CONFIG REQUIRED)

# The package as it can be imported from the build: put the folder above it on PYTHONPATH.
set(package "${PROJECT_BINARY_DIR}/python/sinew")

nanobind_add_module(sinew_python NB_STATIC NB_SUPPRESS_WARNINGS
    native/batches.cpp
    native/module.cpp
    native/netcode.cpp
    native/objects.cpp
    native/retargeting.cpp
    native/saving.cpp
    native/scenes.cpp
    native/stepping.cpp
    native/streaming.cpp
    native/values.cpp
    native/world_batches.cpp
    native/worlds.cpp)
sinew_compile_options(sinew_python)
set_target_properties(sinew_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY "${package}")
target_include_directories(sinew_python PRIVATE ../common "${PROJECT_BINARY_DIR}/generated")
target_link_libraries(sinew_python PRIVATE sinew::gltf sinew::debug sinew::viewer fmt::fmt)
sinew_accept_older_libstdcxx(sinew_python)

file(GLOB package_files CONFIGURE_DEPENDS sinew/*.py sinew/*.pyi sinew/py.typed)
file(GLOB old_links "${package}/*.py" "${package}/*.pyi")
file(REMOVE ${old_links} "${package}/py.typed")
file(MAKE_DIRECTORY "${package}")
foreach(file IN LISTS package_files)
    cmake_path(GET file FILENAME name)
    file(CREATE_LINK "${file}" "${package}/${name}" SYMBOLIC COPY_ON_ERROR)
endforeach()

if(SKBUILD)
    sinew_find_libraries_in(sinew_python ../../..)
    install(TARGETS sinew_python LIBRARY DESTINATION sinew)
    if(SINEW_BUILD_CLI)
        sinew_find_libraries_in(sinew_cli ../../../..)
        install(TARGETS sinew_cli RUNTIME DESTINATION sinew/bin)
        install(PROGRAMS "${PROJECT_SOURCE_DIR}/packaging/wheel/sinew" DESTINATION "${SKBUILD_SCRIPTS_DIR}")
    endif()
    # For a package that is passed on, as it holds or carries the code of these libraries.
    sinew_install_licenses(bundled_licenses "${SKBUILD_METADATA_DIR}/licenses" nanobind cli11)
endif()
