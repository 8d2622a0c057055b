# With SINEW_FUZZ these programs are libFuzzer's. Otherwise replay.cpp drives the same entry points, as tests.
add_library(sinew_fuzz_driver OBJECT support.cpp $<IF:$<BOOL:${SINEW_FUZZ}>,libfuzzer.cpp,replay.cpp>)
sinew_compile_options(sinew_fuzz_driver)
sinew_use_header_set(sinew_fuzz_driver library)
target_link_libraries(sinew_fuzz_driver PUBLIC glm::glm fmt::fmt)

# sinew_fuzz_target(NAME [RUNS COUNT] [SEEDS FOLDERS...] LIBRARIES ...): the program fuzz_NAME, from NAME.cpp.
# It starts from seeds(), the files in SEEDS, and those in findings/NAME. Its test tries RUNS mutations.
function(sinew_fuzz_target name)
    cmake_parse_arguments(PARSE_ARGV 1 fuzz "" "RUNS" "SEEDS;LIBRARIES")
    add_executable(fuzz_${name} ${name}.cpp)
    sinew_compile_options(fuzz_${name})
    sinew_use_header_set(fuzz_${name} library)
    target_link_libraries(fuzz_${name} PRIVATE sinew_fuzz_driver ${fuzz_LIBRARIES})

    list(TRANSFORM fuzz_SEEDS PREPEND "${PROJECT_SOURCE_DIR}/")
    file(GLOB findings LIST_DIRECTORIES true "${CMAKE_CURRENT_SOURCE_DIR}/findings/${name}")
    if(SINEW_FUZZ)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        string(JOIN "\n" folders ${fuzz_SEEDS} ${findings})
        file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/${name}.seeds" "${folders}")
    else()
        if(NOT fuzz_RUNS)
            set(fuzz_RUNS 500)
        endif()
        add_test(NAME fuzz_${name} COMMAND fuzz_${name} -runs=${fuzz_RUNS} ${fuzz_SEEDS} ${findings})
    endif()
endfunction()

if(SINEW_BUILD_GLTF)
    find_package(nlohmann_json 3.11 REQUIRED)
    sinew_fuzz_target(gltf SEEDS tests/gltf/fixtures LIBRARIES sinew::gltf nlohmann_json::nlohmann_json)
endif()
