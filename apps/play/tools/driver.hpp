#pragma once

#include "session/timeline.hpp"

namespace sinew::play {

/// The keys that are down.
struct Controls {
    glm::vec2 move{0}; ///< To the right and ahead, each from -1 to 1.
    bool run = false;
    bool jump = false; ///< For a vehicle, the handbrake.
    bool crouch = false;

    friend bool operator==(const Controls&, const Controls&) = default;
};

/// The body of the character or vehicle that the keys move: the selected one, or else the first. It may be null.
BodyId controlled_body(const World& world, BodyId selected);

/// Walks a character or drives a vehicle.
class Driver {
public:
    /// A character walks as seen from a camera with that rotation. With no key down, the body is left to itself.
    void steer(Timeline& timeline, BodyId body, const Controls& controls, glm::quat view);

private:
    BodyId body_;
    Controls controls_;
    glm::vec3 walk_{0};
};

} // namespace sinew::play
