#pragma once

#include <filesystem>

// What a signal that ends the program does first: it removes the temporary files.

namespace sinew::cli {

/// While one lives, such a signal waits. It then ends the program as it would have. Only on the main thread, one at a
/// time, and around nothing that can block for long.
class Uninterrupted {
public:
    Uninterrupted();
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;
    ~Uninterrupted();
};

/// From now on, a signal removes that file. Create it under the same guard, so that none can come between the two.
void remove_if_interrupted(const Uninterrupted& guard, const std::filesystem::path& temporary);

} // namespace sinew::cli
