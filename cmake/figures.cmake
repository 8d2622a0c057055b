# The rigged figures that the tests and the gallery use, made by tools/ at build time.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

set(figures "${PROJECT_BINARY_DIR}/tests/figures")
set(figure_scripts figures.py get_up_clips.py gltf_document.py rig_styles.py rigging.py spatial.py spring_figures.py)
list(APPEND figure_scripts drapery.py)
list(TRANSFORM figure_scripts PREPEND "${PROJECT_SOURCE_DIR}/tools/")
add_custom_command(OUTPUT "${figures}/stamp"
    COMMAND Python3::Interpreter -B "${PROJECT_SOURCE_DIR}/tools/figures.py" "${figures}"
    COMMAND Python3::Interpreter -B "${PROJECT_SOURCE_DIR}/tools/spring_figures.py" "${figures}"
    COMMAND Python3::Interpreter -B "${PROJECT_SOURCE_DIR}/tools/drapery.py" "${figures}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${figures}/stamp"
    DEPENDS ${figure_scripts})
add_custom_target(test_figures ALL DEPENDS "${figures}/stamp")
