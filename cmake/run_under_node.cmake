# Makes the programs that follow act under Node.js as native ones do: with its files, its environment and threads.
set(environment_script "${PROJECT_BINARY_DIR}/environment.js")
file(CONFIGURE OUTPUT "${environment_script}" CONTENT "Module.preRun = () => Object.assign(ENV, process.env);\n")
add_link_options(-sNODERAWFS -sEXPORTED_RUNTIME_METHODS=ENV "--pre-js=${environment_script}"
    -sPROXY_TO_PTHREAD -sEXIT_RUNTIME
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -Wno-pthreads-mem-growth
    -sSTACK_SIZE=4MB -sDEFAULT_PTHREAD_STACK_SIZE=1MB
    # Optimising each program again as a whole would take longer than the tests.
    -O1)
