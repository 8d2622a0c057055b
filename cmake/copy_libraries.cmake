# Runs during cmake --install.
cmake_policy(VERSION 3.25)

# Copies the shared libraries that BUILT loads into FOLDER of the prefix, where its installed copy NAME then finds them.
# They are plain files under the names that the loader asks for, as zip archives hold no links.
function(sinew_copy_libraries built folder name)
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    set(folder "$ENV{DESTDIR}${folder}")
    # A process has one C and C++ runtime, which is the host's.
    file(GET_RUNTIME_DEPENDENCIES LIBRARIES "${built}" RESOLVED_DEPENDENCIES_VAR libraries
        PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+)\\.so")
    set(names "${name}")
    foreach(library IN LISTS libraries)
        cmake_path(GET library FILENAME library_name)
        file(COPY_FILE "${library}" "${folder}/${library_name}")
        list(APPEND names "${library_name}")
    endforeach()
    foreach(copy IN LISTS names)
        execute_process(COMMAND "${CMAKE_STRIP}" --strip-unneeded "${folder}/${copy}" COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
    file(RPATH_SET FILE "${folder}/${name}" NEW_RPATH "$ORIGIN")
endfunction()
