#pragma once

#include "session/timeline.hpp"

namespace sinew::play {

/// Drags a body by the point at which it was picked.
class Hand {
public:
    /// While time runs, a spring pulls the body, which must be dynamic. While it is paused, any but a static one is
    /// simply moved. None for another body. Nothing changes until it is dragged.
    static std::optional<Hand> grab(const Scene& scene, const Hit& hit, bool paused);

    /// The point goes to that ray, `reach` from its origin. Timeline::let_go ends it.
    void drag(Timeline& timeline, const Ray& ray);
    /// A line from the point on the body to where it is pulled.
    void draw(const World& world, DebugLists& lists) const;

    float reach = 1; ///< m.

private:
    BodyId body_;
    glm::vec3 local_point_{0};
    glm::vec3 target_{0};
    std::optional<Motor> pull_; ///< None for a body that is moved.
};

} // namespace sinew::play
