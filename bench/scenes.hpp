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
        bool is_static = false;
        glm::vec3 spin{0};
    };

    /// A point joint, or with a swing a cone-twist joint about the vertical.
    struct Joint {
        std::size_t a = 0; ///< Into `bodies`.
        std::size_t b = 0;
        glm::vec3 point{0};
        float swing = 0; ///< Rad.
        float twist = 0;
    };

    glm::vec3 floor_size{1000, 2, 1000}; ///< A box whose top is at y = 0.
    std::vector<Shape> shapes;           ///< Boxes, spheres, capsules, hulls and triangle meshes.
    std::vector<Body> bodies;
    int settling_ticks = 0; ///< Run before anything is timed.
    std::vector<Joint> joints{};
    MaterialRef material{};
    std::optional<int> ragdoll_iteration_factor{}; ///< With one, Sinew has the bodies in Layer::Ragdoll.
};

Scene pyramid();
Scene pile(int count);
/// 100,000 boxes on the floor, of which every hundredth is awake.
Scene sparse();

/// That many boxes side by side on the floor, all awake.
Scene field(int count);

// The scenes on which solvers are compared. They have a friction of 0.6, no bounce, and a floor 400 m wide.

Scene for_solvers(Scene scene);
/// 4,000 cubes, balls and capsules.
Scene mixed_pile();
/// An upright sheet of 40 x 40 balls on point joints, hung from its top row.
Scene net();
/// 160 upright chains of 15 capsules on cone-twist joints, which collapse.
Scene chains();
/// 2,000 hulls that tumble down a rough slope of 32,768 triangles.
Scene hulls_on_terrain();

/// The floor, and then the bodies.
std::vector<BodyDesc> body_descs(const Scene& scene);
World build_world(const Scene& scene, int threads);
World build_world_on(const std::string& backend, const Scene& scene, int threads);
double widest_joint_gap_mm(const World& world);

/// The value of a call that has no reason to fail here. Ends the program if it does.
[[noreturn]] void give_up(const Error& error);
template <class T>
T must(Result<T> result) {
    if (!result) give_up(result.error());
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

} // namespace sinew::bench
