#pragma once

#include <cstdint>

// This program counts what operator new, Jolt and the reserve hold together, so that a test can make them run out.

namespace sinew::test {

/// While it lives, the process may hold only that many bytes more than it does now.
class Budget {
public:
    explicit Budget(std::int64_t bytes);
    ~Budget();
};

/// While it lives, every so many allocations one fails, on whichever thread, if there is any reserve to draw on.
class FailEvery {
public:
    explicit FailEvery(int allocations);
    ~FailEvery();
};

/// How many allocations have failed so far.
std::int64_t failure_count();

} // namespace sinew::test
