find_program(SINEW_DOTNET dotnet PATH_SUFFIXES lib/dotnet)
if(NOT SINEW_DOTNET OR CMAKE_CROSSCOMPILING)
    message(STATUS "There is no dotnet for this target, so C# is not tested")
    return()
endif()

cmake_path(GET SINEW_DOTNET PARENT_PATH dotnet_root)
set(native "${CMAKE_CURRENT_BINARY_DIR}/native")
add_test(NAME csharp_native
    COMMAND "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}" --component runtime --prefix "${native}")
add_test(NAME csharp COMMAND Python3::Interpreter -B -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}")
set(environment "DOTNET_ROOT=${dotnet_root}" "CXX=${CMAKE_CXX_COMPILER}" "SINEW_NATIVE=${native}"
    "SINEW_PROGRAM=$<TARGET_FILE:sinew_cli>" "SINEW_FIGURES=${figures}")
set_tests_properties(csharp_native PROPERTIES FIXTURES_SETUP csharp_native)
set_tests_properties(csharp PROPERTIES FIXTURES_REQUIRED csharp_native ENVIRONMENT "${environment}")
