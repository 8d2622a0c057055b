# Windows on x64, by MinGW-w64. Programs run under Wine.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++)
include("${CMAKE_CURRENT_LIST_DIR}/target_libraries_only.cmake")
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

# GCC spills AVX registers with aligned moves to a stack that Windows aligns to 16 bytes only (GCC bug 54412).
# An unoptimised unit can have more sections than a plain object file holds.
set(CMAKE_CXX_FLAGS_INIT "-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj")
# So that a program or DLL needs nothing but Windows. Unoptimised C++23 then defines type_info's == beside the static
# libstdc++'s own (GCC bug 110572).
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--allow-multiple-definition")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "${CMAKE_EXE_LINKER_FLAGS_INIT}")
