# Binaries that run without the environment that built them.

# Lets the target load beside the libstdc++ of GCC 12.
function(sinew_accept_older_libstdcxx target)
    if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        return()
    endif()
    if(NOT TARGET sinew_older_libstdcxx)
        add_library(sinew_older_libstdcxx OBJECT "${PROJECT_SOURCE_DIR}/bindings/common/older_libstdcxx.cpp")
        sinew_compile_options(sinew_older_libstdcxx)
    endif()
    target_link_libraries(${target} PRIVATE sinew_older_libstdcxx)
endfunction()

# sinew_install_licenses(COMPONENT FOLDER PACKAGES...): those of the conda packages whose code is in the C library or
# beside it, and of further PACKAGES. Only an install that names the component needs conda.
function(sinew_install_licenses component folder)
    get_property(decoders TARGET sinew_gltf PROPERTY SINEW_DECODERS)
    set(packages jolt-physics fmt glm xxhash nlohmann_json ${decoders} ${ARGN})
    if(SINEW_XSIMD_INCLUDE_DIR)
        list(APPEND packages xsimd)
    endif()
    set(environments "${SINEW_XXHASH_INCLUDE_DIR}/.." ${CMAKE_PREFIX_PATH} ${SINEW_HEADERS_FROM})
    install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${folder}/sinew" COMPONENT ${component} EXCLUDE_FROM_ALL)
    install(CODE "include([[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/copy_licenses.cmake]])
        sinew_copy_licenses([[${folder}]] [[${environments}]] [[${packages}]])"
        COMPONENT ${component} EXCLUDE_FROM_ALL)
endfunction()

# sinew_install_c_dependencies(COMPONENT FOLDER NAME): puts what the C library loads beside its installed copy, NAME.
function(sinew_install_c_dependencies component folder name)
    if(WIN32)
        install(FILES "$<TARGET_RUNTIME_DLLS:sinew_c>" DESTINATION "${folder}" COMPONENT ${component} EXCLUDE_FROM_ALL)
        return()
    endif()
    install(CODE "set(CMAKE_OBJDUMP [[${CMAKE_OBJDUMP}]])
        set(CMAKE_STRIP [[${CMAKE_STRIP}]])
        include([[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/copy_libraries.cmake]])
        sinew_copy_libraries([[$<TARGET_FILE:sinew_c>]] [[${folder}]] [[${name}]])"
        COMPONENT ${component} EXCLUDE_FROM_ALL)
endfunction()
