// A host such as .NET or Python has loaded the system's libstdc++ before Sinew, and that may be older than the
// compiler's. These are the functions that GCC 13 and 14 call and GCC 12's library lacks. A static libstdc++ would do
// without them, but Sinew would then free with its own operator delete what fmt and Draco took from the host's new.
#include <cxxabi.h>

#include <exception>
#include <ios>
#include <string>

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 13

template void std::string::_M_replace_cold(char*, std::size_t, const char*, std::size_t, std::size_t);

namespace std {
/// <iostream> names it to insist on a library that sets up the standard streams by itself.
[[gnu::weak]] void ios_base_library_init() {}
} // namespace std

/// Called when an exception leaves a noexcept function. Catching it first lets the terminate handler name it.
extern "C" [[gnu::weak]] void __cxa_call_terminate(void* exception) noexcept {
    if (exception != nullptr) abi::__cxa_begin_catch(exception);
    std::terminate();
}

namespace {
const std::ios_base::Init standard_streams;
} // namespace

#endif
