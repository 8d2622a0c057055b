#pragma once

#include "bare_jolt.hpp"

#include <cmath>
#include <numbers>

namespace sinew::bench {

/// A capsule that runs up or down from its joint, which a clip of one second turns about X.
struct Limb {
    std::optional<std::uint32_t> parent;
    glm::vec3 offset; ///< From the parent's joint.
    float length;     ///< Negative for downwards.
    float radius;
    float bend;  ///< Radians in the middle of the stride. A limb that has some is on a hinge.
    float swing; ///< Radians to either side of that.
    Motor motor{};

    // The joints' limits, in radians.
    static constexpr float fold = 2.4F;
    static constexpr float twist = 0.5F;
    static constexpr float cone = 1;
    static constexpr int keys = 30;

    [[nodiscard]] Capsule capsule() const { return {radius, std::max(std::abs(length) - 2 * radius, 0.02F)}; }
    [[nodiscard]] float angle_at(float time) const {
        return bend + swing * std::sin(time * 2 * std::numbers::pi_v<float>);
    }
};

/// Powered figures, described so that Sinew and Jolt can each build the same thing.
struct Crowd {
    struct Member {
        glm::vec3 place;
        float time; ///< Into the clip.
    };

    std::vector<Limb> limbs;
    bool pinned = false; ///< The hips are kinematic.
    std::vector<Member> members{};
};

/// The crowd as Jolt's own Ragdolls, set up as in its samples.
class BareRagdolls {
public:
    BareRagdolls(BareJolt& jolt, const Crowd& crowd);
    ~BareRagdolls();

    /// Samples each figure's SkeletalAnimation, drives its motors to that pose, steps, and reads the poses back.
    void tick();

private:
    struct Figures;
    std::unique_ptr<Figures> figures_;
};

} // namespace sinew::bench
