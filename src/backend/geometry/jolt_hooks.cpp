#include <sinew/jolt_hooks.hpp>

#include <Jolt/Jolt.h>

#include <array>
#include <cstdarg>
#include <cstdio>
#include <utility>

namespace sinew {
namespace {

/// Never destroyed, as Jolt may call a hook while the process ends.
JoltHooks& host_hooks() {
    static auto* hooks = new JoltHooks();
    return *hooks;
}

void trace_to_host(const char* format, ...) {
    std::array<char, 1024> line{};
    std::va_list arguments;
    va_start(arguments, format);
    std::vsnprintf(line.data(), line.size(), format, arguments);
    va_end(arguments);
    host_hooks().trace(line.data());
}

#ifdef JPH_ENABLE_ASSERTS
bool assert_to_host(const char* expression, const char* message, const char* file, JPH::uint line) {
    return host_hooks().assert_failed({expression, message == nullptr ? "" : message, file, line});
}
#endif

/// Points Jolt's hook at ours, or back at what ours took the place of, unless the host has set it since.
template <auto ours>
void route(decltype(ours)& hook, bool wanted) {
    static decltype(ours) earlier = nullptr;
    if (wanted && hook != ours) earlier = std::exchange(hook, ours);
    if (!wanted && hook == ours) hook = earlier;
}

} // namespace

void set_jolt_hooks(JoltHooks hooks) {
    host_hooks() = std::move(hooks);
    route<trace_to_host>(JPH::Trace, host_hooks().trace != nullptr);
    JPH_IF_ENABLE_ASSERTS(route<assert_to_host>(JPH::AssertFailed, host_hooks().assert_failed != nullptr);)
}

} // namespace sinew
