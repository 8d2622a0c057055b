#pragma once

#include "collision/contact_graph.hpp"
#include "stepping/simulation.hpp"
#include "struck_body.hpp"

// Impacts with restitution, before the substeps. They are taken one pair at a time, and each passes on to what its
// bodies touch, as the wave in a Newton's cradle does. Each is a compression to rest and an expansion by the
// restitution times those impulses (Poisson's law), and none may add energy.

namespace sinew::substep {

class Bounces {
public:
    /// Changes the bodies' velocities, and gives each the head start that puts its bounce at the time of the touch.
    void run(Simulation& simulation, std::span<Pair* const> touching, float dt, float h);
    /// For pairs that touch now, at the end of a step. Every approach is stopped, whether or not it bounces.
    void strike(Simulation& simulation, std::span<Pair* const> touching, float dt);

private:
    struct Point {
        Manifold* manifold;
        Vec3 normal;
        Vec3 lever_a;
        Vec3 lever_b;
        Vec3 ground_velocity; ///< Of b, if that is not dynamic, and of the surfaces.
        float restitution;
        float mass = 0;
        float impulse = 0;
        Vec3 friction = Vec3::sZero();
        Vec3 total = Vec3::sZero();
        Vec3 first_velocity = Vec3::sZero();
    };

    void work_off_queue(Simulation& simulation, std::span<Pair* const> touching);
    /// Returns whether it bounced.
    bool bounce(std::uint32_t number);
    /// The time at which the first of them touches, if any approaches fast enough to bounce.
    std::optional<float> collect_points(const Pair& pair, const BodyRecord& a, const BodyRecord& b);
    void add_supports(StruckBody& struck, const BodyRecord& body, bool with_ground) const;
    void compress(StruckBody& a, StruckBody& b);
    void expand(StruckBody& a, StruckBody& b);
    void rub(Point& point, StruckBody& a, StruckBody& b) const;
    void finish(const BodyRecord& body, const StruckBody& struck, float time, std::uint32_t number);
    [[nodiscard]] Vec3 gravity_on(const BodyRecord& body) const;
    static float inverse_mass_along(const Point& point, Vec3Arg direction, const StruckBody& a, const StruckBody& b);
    static void push(const Point& point, Vec3Arg impulse, StruckBody& a, StruckBody& b);
    static Vec3 velocity_at(const Point& point, const StruckBody& a, const StruckBody& b);

    BodyTable* bodies_ = nullptr;
    std::span<Pair* const> touching_;
    const PhysicsSettings* physics_ = nullptr;
    float dt_ = 0; ///< 0 in a strike.
    float h_ = 0;
    const JointTable* joints_ = nullptr;
    float motor_seconds_ = 0;
    ContactGraph graph_;
    ContactGraph grounds_; ///< Only the pairs with a body that is not dynamic.
    std::vector<std::pair<JPH::Body*, Screw>> recoils_;
    std::vector<std::uint32_t> queue_;
    std::vector<std::uint8_t> bounce_counts_;
    std::vector<Point> points_;
};

} // namespace sinew::substep
