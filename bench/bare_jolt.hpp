#pragma once

#include "scenes.hpp"

#include <memory>

namespace JPH {
class PhysicsSystem;
}

namespace sinew::bench {

/// A scene on Jolt alone, with Sinew's solver settings, Jolt's own thread pool, no listener and nothing read back.
/// A Sinew world must have been made first, since that sets the library up.
class BareJolt {
public:
    BareJolt(const Scene& scene, int threads);
    /// With room for that many bodies, but empty.
    BareJolt(std::size_t bodies, int threads);
    ~BareJolt();

    /// One by one, and then OptimizeBroadPhase.
    void add(const Scene& scene);
    /// The closest hit, with its distance, position and normal.
    [[nodiscard]] std::optional<Hit> cast_ray(const Ray& ray) const;
    void step();
    /// A virtual character of Sinew's default size, with the inner body by which others and queries meet it.
    void add_character(glm::vec3 feet);
    /// One tick of ExtendedUpdate for each, as in Jolt's samples.
    void move_characters(glm::vec3 walk_velocity);
    /// Jolt's own SaveState and RestoreState, with the recorder that it comes with.
    void save();
    void restore();
    /// Metres between the two anchors of any joint.
    [[nodiscard]] float widest_joint_gap() const;
    /// Its object layer 1 is for what moves.
    [[nodiscard]] JPH::PhysicsSystem& physics();

private:
    struct System;
    std::unique_ptr<System> system_;
};

} // namespace sinew::bench
