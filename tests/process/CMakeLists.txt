# A program of its own, as it replaces operator new and forks.
sinew_test(process EACH_BACKEND LIBRARIES sinew::world)
sinew_use_modules(process_tests core)
target_compile_definitions(process_tests PRIVATE $<$<BOOL:${SINEW_SANITIZE}>:SINEW_SANITIZE>)
