#pragma once

#include "support.hpp"

#include <sys/wait.h>
#include <unistd.h>

namespace sinew::test {

/// Whether `work` returns true in a forked child, which neither crashes nor hangs.
inline testing::AssertionResult holds_in_child(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        alarm(60);
        try {
            _exit(work() ? 0 : 1);
        } catch (...) {
            _exit(2);
        }
    }
    int status = -1;
    waitpid(child, &status, 0);
    return status == 0 ? testing::AssertionSuccess() : testing::AssertionFailure() << "wait status " << status;
}

/// Balls in a heap, enough of them to be stepped on threads.
inline void add_heap(World& world, int count, float spacing) {
    const Shape ball = Sphere{};
    for (int i = 0; i < count; ++i) {
        const glm::vec3 cell(glm::ivec3(i % 5, i / 25, i / 5 % 5));
        ok(world.create_body({.shape = ball, .position = glm::vec3(0.01F * cell.y, 0.5F, 0) + cell * spacing}));
    }
}

} // namespace sinew::test
