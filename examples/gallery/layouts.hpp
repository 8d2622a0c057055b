#pragma once

#include <sinew/world.hpp>

#include <vector>

// The crowded scenes that the benchmarks time, and the gallery shows.

namespace sinew::gallery {

/// Dynamic bodies over a floor, described so that Sinew and a baseline can each build the same thing.
struct Layout {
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

Layout pyramid();
Layout pile(int count);
/// 100,000 boxes on the floor, of which every hundredth is awake.
Layout sparse();

/// That many boxes side by side on the floor, all awake.
Layout field(int count);

// The scenes on which solvers are compared. They have a friction of 0.6, no bounce, and a floor 400 m wide.

Layout for_solvers(Layout layout);
/// 4,000 cubes, balls and capsules.
Layout mixed_pile();
/// An upright sheet of 40 x 40 balls on point joints, hung from its top row.
Layout net();
/// 160 upright chains of 15 capsules on cone-twist joints, which collapse.
Layout chains();
/// 2,000 hulls that tumble down a rough slope of 32,768 triangles.
Layout hulls_on_terrain();

/// The floor, and then the bodies.
std::vector<BodyDesc> body_descs(const Layout& layout);
/// Those, and the joints. Throws the Error of a call that fails, in a std::bad_expected_access.
void add_layout(World& world, const Layout& layout);

} // namespace sinew::gallery
