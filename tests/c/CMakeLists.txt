sinew_test(c FIGURES LIBRARIES sinew::c)
target_compile_definitions(c_tests PRIVATE SINEW_ROOT="${PROJECT_SOURCE_DIR}"
    "SINEW_WITH_VIEWER=$<BOOL:${SINEW_BUILD_VIEWER}>")
