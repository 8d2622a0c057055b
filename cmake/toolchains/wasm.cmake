# WebAssembly, by Emscripten. Programs run under Node.js.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten_root OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND_ERROR_IS_FATAL ANY)
include("${emscripten_root}/cmake/Modules/Platform/Emscripten.cmake")

# Every object of a program must agree on threads and on exceptions. Sinew catches its own inside.
set(CMAKE_C_FLAGS_INIT "-msimd128 -msse4.2 -pthread -fwasm-exceptions -sSUPPORT_LONGJMP=wasm")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
