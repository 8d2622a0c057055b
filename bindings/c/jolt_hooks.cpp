#include "calls.hpp"

#include <sinew/jolt_hooks.hpp>

int sinew_set_jolt_hooks(sinew_jolt_trace trace, sinew_jolt_assert assert_failed, void* user) {
    return sinew::c::guard(__func__, [&] {
        sinew::JoltHooks hooks;
        if (trace != nullptr) hooks.trace = [=](std::string_view line) { trace(std::string(line).c_str(), user); };
        if (assert_failed != nullptr) {
            hooks.assert_failed = [=](const sinew::JoltAssert& failed) {
                return assert_failed(std::string(failed.expression).c_str(), std::string(failed.message).c_str(),
                                     std::string(failed.file).c_str(), failed.line, user);
            };
        }
        sinew::set_jolt_hooks(std::move(hooks));
    });
}
