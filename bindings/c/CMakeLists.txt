if(NOT SINEW_BUILD_GLTF)
    message(FATAL_ERROR "The C library reads glTF: turn SINEW_BUILD_GLTF on, or SINEW_BUILD_C off.")
endif()

file(GLOB c_sources CONFIGURE_DEPENDS *.cpp)

if(EMSCRIPTEN OR SINEW_COMPILE_ONLY)
    add_library(sinew_c STATIC ${c_sources})
else()
    add_library(sinew_c SHARED ${c_sources})
endif()
sinew_compile_options(sinew_c)
sinew_use_header_set(sinew_c library)
# Its users need a C compiler and nothing else. The symbol that CMake would define would spoil the precompiled header.
set_target_properties(sinew_c PROPERTIES
    OUTPUT_NAME sinew
    VERSION ${PROJECT_VERSION}
    SOVERSION 0
    DEFINE_SYMBOL ""
    INTERFACE_COMPILE_FEATURES c_std_11
    UNITY_BUILD_BATCH_SIZE 0
    LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
target_include_directories(sinew_c PRIVATE ../common "${PROJECT_BINARY_DIR}/generated"
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_options(sinew_c PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-Wno-missing-field-initializers>)
target_link_libraries(sinew_c PRIVATE sinew::gltf sinew::debug fmt::fmt)
if(WIN32)
    # With every compiler, as Windows would take sinew.dll for .NET's Sinew.dll.
    set_target_properties(sinew_c PROPERTIES PREFIX lib)
    target_compile_definitions(sinew_c PRIVATE "SINEW_API=__declspec(dllexport)")
elseif(LINUX)
    target_link_options(sinew_c PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()
sinew_accept_older_libstdcxx(sinew_c)
target_compile_definitions(sinew_c PRIVATE "SINEW_WITH_VIEWER=$<BOOL:${SINEW_BUILD_VIEWER}>")
if(SINEW_BUILD_VIEWER)
    target_link_libraries(sinew_c PRIVATE sinew::viewer)
endif()
add_library(sinew::c ALIAS sinew_c)
