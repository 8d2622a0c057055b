set(sinew_unoptimised $<IF:$<BOOL:${MSVC}>,/Od,-O0>)

# Flags for every target of ours. None of them reaches a user's code, the sanitizers' link flags aside.
function(sinew_compile_options target)
    target_compile_features(${target} PUBLIC cxx_std_23)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_VISIBILITY_PRESET hidden)
    # Fused multiply-add would make results depend on the compiler and the processor.
    if(MSVC)
        target_compile_options(${target} PRIVATE /fp:precise /utf-8 /permissive- /bigobj
            $<IF:$<CXX_COMPILER_ID:Clang>,/clang:-ffp-contract=off,/Zc:preprocessor>)
    else()
        target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wshadow)
    endif()
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX _CRT_SECURE_NO_WARNINGS)
    elseif(NOT EMSCRIPTEN)
        # Programs too, so that they can share the precompiled headers.
        target_compile_options(${target} PRIVATE -fPIC)
    endif()
    target_include_directories(${target} SYSTEM PRIVATE "${SINEW_XSIMD_INCLUDE_DIR}")
    # GCC takes the unused half of a std::expected for an uninitialised value, and a file of a unity build for a header.
    target_compile_options(${target} PRIVATE
        "$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-maybe-uninitialized;-Wno-subobject-linkage>")
    # Files that share their templates build about four times as fast.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10 UNITY_BUILD_RELOCATABLE ON)
    if(SINEW_SANITIZE)
        # The vptr check needs type information, which Jolt is built without.
        target_compile_options(${target} PRIVATE
            -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all -fno-omit-frame-pointer)
        target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
        target_link_options(${target} PUBLIC -fsanitize=address,undefined)
    endif()
    if(SINEW_FUZZ)
        target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
    endif()
endfunction()

# Lets a target include the private headers of the named modules, and links them.
function(sinew_use_modules target)
    foreach(module IN LISTS ARGN)
        target_include_directories(${target} PRIVATE "$<TARGET_PROPERTY:sinew_${module},SINEW_PRIVATE_HEADERS>")
        target_link_libraries(${target} PRIVATE sinew_${module})
    endforeach()
    target_link_libraries(${target} PRIVATE fmt::fmt)
endfunction()

# Compiles the sources of each folder as one unit, so that a change to one topic rebuilds no other.
function(sinew_group_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${target}_${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# sinew_module(NAME [SOURCES ...] [USES ...]): one folder of src/, by default with every source below it.
# It sees only the modules that it names.
function(sinew_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "SOURCES;USES")
    if(NOT module_SOURCES)
        file(GLOB_RECURSE module_SOURCES CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
    endif()
    add_library(sinew_${name} STATIC ${module_SOURCES})
    set_property(GLOBAL APPEND PROPERTY SINEW_MODULES ${name})
    set_target_properties(sinew_${name} PROPERTIES SINEW_PRIVATE_HEADERS "${CMAKE_CURRENT_SOURCE_DIR}")
    target_include_directories(sinew_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
    target_link_libraries(sinew_${name} PUBLIC glm::glm)
    target_include_directories(sinew_${name} PRIVATE .)
    sinew_compile_options(sinew_${name})
    sinew_group_by_folder(sinew_${name} ${module_SOURCES})
    sinew_use_modules(sinew_${name} ${module_USES})
    sinew_use_header_set(sinew_${name} base)
endfunction()

# For the sources that include Jolt. Deriving from its classes needs the same choice of type information.
function(sinew_use_jolt target)
    target_link_libraries(${target} PRIVATE Jolt::Jolt)
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/GR-,-fno-rtti>)
endfunction()

# Once installed, the target looks for shared libraries in that folder, given from its own, and then where they are now.
function(sinew_find_libraries_in target folder)
    # CMake leaves out the folders that the compiler searches anyway, such as that of a conda environment.
    set_target_properties(${target} PROPERTIES
        INSTALL_RPATH "$ORIGIN/${folder};$<TARGET_FILE_DIR:Jolt::Jolt>"
        INSTALL_RPATH_USE_LINK_PATH ON)
endfunction()
