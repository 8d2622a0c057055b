#pragma once

#include "setups.hpp"
#include "support.hpp"
#include "values.hpp"

// Comparing what a file opens to today with what it opened to in release 0.1.

namespace sinew::frozen {

inline const std::filesystem::path folder = SINEW_FROZEN;

std::string text_of(const std::string& file);
/// Word for word, but for the numbers of "~" lines, which may be off by `tolerance`.
testing::AssertionResult same_lines(const std::string& got, const std::string& wanted, double tolerance = 1e-4);

/// Restores the snapshot, which is or came from NAME.snapshot, and checks it against NAME.values and NAME.later.
/// The scene may be null. `from_exact` is false if it was taken after a restore that lost the old solver's state.
void expect_opens(const std::string& name, const Snapshot& snapshot, World& world, Scene* scene,
                  bool from_exact = true);

/// By way of today's format.
template <class Stored>
Stored saved_again(const Stored& stored) {
    return test::ok(Stored::from_bytes(test::ok(stored.to_bytes())));
}

} // namespace sinew::frozen
