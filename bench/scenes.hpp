#pragma once

#include <sinew/world.hpp>

#include <vector>

namespace sinew::bench {

/// Dynamic bodies over a floor, described so that Sinew and a baseline can each build the same thing.
struct Scene {
    struct Body {
        std::size_t shape = 0; ///< Into `shapes`.
        glm::vec3 position{0};
        bool asleep = false; ///< The others never sleep.
    };

    glm::vec3 floor_size{1000, 2, 1000}; ///< A box whose top is at y = 0.
    std::vector<Shape> shapes;           ///< Boxes, spheres, capsules and hulls.
    std::vector<Body> bodies;
    int settling_ticks = 0; ///< Run before anything is timed.
};

Scene pyramid();
Scene pile(int count);
/// 100,000 boxes on the floor, of which every hundredth is awake.
Scene sparse();

/// That many boxes side by side on the floor, all awake.
Scene field(int count);

/// The floor, and then the bodies.
std::vector<BodyDesc> body_descs(const Scene& scene);
World build_world(const Scene& scene, int threads);

/// The value of a call that has no reason to fail here. Ends the program if it does.
[[noreturn]] void give_up(const Error& error);
template <class T>
T must(Result<T> result) {
    if (!result) give_up(result.error());
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

} // namespace sinew::bench
