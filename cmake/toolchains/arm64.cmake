# Linux on ARM64, by conda-forge's GCC. Programs run under QEMU.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-conda-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-conda-linux-gnu-g++)
include("${CMAKE_CURRENT_LIST_DIR}/target_libraries_only.cmake")

execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-sysroot OUTPUT_VARIABLE arm64_sysroot
    OUTPUT_STRIP_TRAILING_WHITESPACE)
# Through the loader, since QEMU's own -L would also turn a program's "/" into the sysroot.
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -cpu cortex-a72 "${arm64_sysroot}/lib64/ld-linux-aarch64.so.1"
    --library-path "${arm64_sysroot}/lib64:${arm64_sysroot}/usr/lib64")

# GCC notes that it passes some structs otherwise than it did before version 10.
set(CMAKE_CXX_FLAGS_INIT -Wno-psabi)
# So that a program or library needs nothing but the C library.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "${CMAKE_EXE_LINKER_FLAGS_INIT}")
