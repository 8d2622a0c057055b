sinew_module(null USES core SOURCES null_backend.cpp)
