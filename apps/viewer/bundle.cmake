# cmake -DOUTPUT=FILE.cpp -P bundle.cmake: bundles page/ into one HTML text, and writes that as C++.
# It runs at build time, so that targets without the page build without Node. It writes only beside OUTPUT.
cmake_minimum_required(VERSION 3.25)

set(source "${CMAKE_CURRENT_LIST_DIR}")
cmake_path(GET OUTPUT PARENT_PATH work)
set(modules "${work}/node_modules")

file(SHA256 "${source}/package-lock.json" lock)
if(NOT EXISTS "${modules}/.${lock}")
    find_program(npm npm)
    if(NOT npm)
        message(FATAL_ERROR "The replay page is built with Node.js, and npm is not on PATH. Use ./dev, install Node.js, "
                            "or turn SINEW_BUILD_CLI and SINEW_BUILD_VIEWER off.")
    endif()
    file(COPY_FILE "${source}/package.json" "${work}/package.json")
    file(COPY_FILE "${source}/package-lock.json" "${work}/package-lock.json")
    execute_process(COMMAND "${npm}" ci --omit=dev --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error
        WORKING_DIRECTORY "${work}" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
    file(TOUCH "${modules}/.${lock}")
endif()

# A copy, so that imports find the packages here, and not those that the linters may have in the source tree.
file(REMOVE_RECURSE "${work}/page")
file(COPY "${source}/page" DESTINATION "${work}")
execute_process(
    COMMAND "${modules}/.bin/esbuild" page/main.ts page/style.css --bundle --minify --target=es2022 --log-level=warning
            --outdir=bundle
    WORKING_DIRECTORY "${work}" COMMAND_ERROR_IS_FATAL ANY)

file(READ "${work}/page/index.html" page)
file(READ "${work}/bundle/style.css" style)
file(READ "${work}/bundle/main.js" script)
file(READ "${modules}/three/LICENSE" licence)
string(REPLACE [[<link rel="stylesheet" href="style.css">]] "<style>${style}</style>" page "${page}")
string(REPLACE [[<script type="module" src="main.ts"></script>]]
    "<!-- The script includes three.js.\n\n${licence}-->\n<script type=\"module\">${script}</script>" page "${page}")
file(WRITE "${work}/bundle/page.html" "${page}")

set(draco "${modules}/three/examples/jsm/libs/draco/gltf")
file(READ "${draco}/draco_wasm_wrapper.js" script)
file(WRITE "${work}/bundle/draco.js"
    "// Draco. Copyright The Draco Authors, under the Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0\n"
    "${script}")

include("${source}/../../cmake/embed.cmake")
sinew_embed(bundled_page "${work}/bundle/page.html")
sinew_embed(draco_script "${work}/bundle/draco.js")
sinew_embed(draco_module "${draco}/draco_decoder.wasm")
file(WRITE "${OUTPUT}" "#include <string_view>\nnamespace sinew::viewer {\n${code}}\n")
