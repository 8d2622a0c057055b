# Libraries are looked for only in the prefixes of CMAKE_FIND_ROOT_PATH, as the others are for the machine that builds.
list(APPEND CMAKE_FIND_ROOT_PATH "${CMAKE_BINARY_DIR}/no-libraries") # An empty list would allow all.
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
