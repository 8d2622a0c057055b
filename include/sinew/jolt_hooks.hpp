#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

// Jolt's messages and failed asserts, for a program that does not include Jolt's headers.

namespace sinew {

/// The texts are valid during the call only.
struct JoltAssert {
    std::string_view expression{};
    std::string_view message{}; ///< Often empty.
    std::string_view file{};
    std::uint32_t line = 0;
};

/// Both are called on any thread, perhaps on several at once. They must not throw, or call Sinew.
struct JoltHooks {
    /// Gets each of Jolt's warnings, as a line of up to 1,023 bytes with no line break at its end.
    std::function<void(std::string_view line)> trace{};
    /// Returns whether to stop at a breakpoint. Only a Jolt that was built with asserts calls it.
    std::function<bool(const JoltAssert& failed)> assert_failed{};
};

/// Sets Jolt's `Trace` and `AssertFailed` for the whole process, which Sinew otherwise never does. For an empty
/// member, Jolt has the hook that it would have without this function. Call it while no other thread uses Sinew or
/// Jolt.
void set_jolt_hooks(JoltHooks hooks);

} // namespace sinew
