sinew_test(manual LIBRARIES sinew::gltf sinew::debug)

# The tests run in this folder, and find there the files that the manual names.
set(stack "${PROJECT_SOURCE_DIR}/examples/stack.gltf")
add_custom_command(OUTPUT knight.glb library.glb hero.glb examples/stack.gltf
    COMMAND "${CMAKE_COMMAND}" -E copy "${figures}/riser.glb" knight.glb
    COMMAND "${CMAKE_COMMAND}" -E copy "${figures}/humanoid.glb" library.glb
    COMMAND "${CMAKE_COMMAND}" -E copy "${figures}/tailed.glb" hero.glb
    COMMAND "${CMAKE_COMMAND}" -E copy "${stack}" examples/stack.gltf
    DEPENDS "${figures}/stamp" "${stack}")
add_custom_target(manual_files DEPENDS knight.glb)
add_dependencies(manual_files test_figures)
add_dependencies(manual_tests manual_files)

if(SINEW_BUILD_PYTHON)
    add_test(NAME manual_python COMMAND Python3::Interpreter -B -m pytest -q "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(manual_python PROPERTIES ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python")
endif()
