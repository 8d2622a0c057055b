# cmake -DOUTPUT=FILE.cpp -DMODELS=FILES -P embed_models.cmake: the functions of models.hpp.
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/embed.cmake")
foreach(model IN LISTS MODELS)
    cmake_path(GET model STEM name)
    sinew_embed(${name} "${model}")
endforeach()
file(WRITE "${OUTPUT}" "#include <string_view>\nnamespace sinew::gallery::models {\n${code}}\n")
