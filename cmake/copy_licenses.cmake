# Runs during cmake --install.
cmake_policy(VERSION 3.25)

# Copies the licences of conda PACKAGES, each from the first of the ENVIRONMENTS that has it, into FOLDER of the prefix.
function(sinew_copy_licenses folder environments packages)
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    foreach(package IN LISTS packages)
        list(TRANSFORM environments APPEND "/conda-meta/${package}-[0-9]*.json" OUTPUT_VARIABLE patterns)
        set(licenses "")
        foreach(pattern IN LISTS patterns)
            file(GLOB record "${pattern}")
            if(record)
                # Conda leaves them in its cache of packages, and not in the environment.
                file(READ "${record}" record)
                string(JSON unpacked GET "${record}" extracted_package_dir)
                file(GLOB licenses "${unpacked}/info/licenses/*")
                break()
            endif()
        endforeach()
        if(NOT licenses)
            message(FATAL_ERROR "The licence of ${package} must go with its code, and was not found. Install that conda "
                                "package in an environment of CMAKE_PREFIX_PATH, or again if conda's cache was cleaned.")
        endif()
        file(INSTALL ${licenses} DESTINATION "${folder}/${package}")
    endforeach()
endfunction()
