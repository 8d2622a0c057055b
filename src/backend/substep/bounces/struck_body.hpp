#pragma once

#include "collision/manifold.hpp"
#include "joints/joint_table.hpp"

#include <Jolt/Core/StaticArray.h>

// One body during one bounce. What ties it to things that cannot move takes part, so a ball bounces off a backboard, a
// flipper or a plate on the floor as off something heavy.

namespace sinew::substep {

/// A velocity, or an impulse about the centre of mass.
struct Screw {
    Vec3 linear = Vec3::sZero();
    Vec3 angular = Vec3::sZero();

    /// A unit impulse along a line.
    static Screw along(Vec3Arg direction, Vec3Arg lever) { return {direction, lever.Cross(direction)}; }
    Screw operator+(const Screw& other) const { return {linear + other.linear, angular + other.angular}; }
    Screw operator*(float factor) const { return {linear * factor, angular * factor}; }
    [[nodiscard]] float dot(const Screw& other) const { return linear.Dot(other.linear) + angular.Dot(other.angular); }
};

class StruckBody {
public:
    /// One that is not dynamic stays at zero velocity.
    StruckBody(const BodyRecord& record, float inverse_mass_scale);

    /// Adds its joints to what is not dynamic. Their motors resist for `dt` seconds.
    void hold_by_joints(const BodyTable& bodies, const JointTable& joints, float dt);
    /// Adds a manifold of which it is the first body.
    void rest_on(Manifold& manifold);
    [[nodiscard]] bool has_supports() const { return !supports_.empty(); }

    /// The speed along the row that a unit impulse along it gives.
    [[nodiscard]] float inverse_mass_along(const Screw& row) const { return row.dot(held_.respond(row)); }
    /// Its own inverse mass, for judging what is rounding.
    [[nodiscard]] float inverse_mass() const { return inverse_mass_; }
    [[nodiscard]] Vec3 velocity_at(Vec3Arg lever) const { return velocity.linear + velocity.angular.Cross(lever); }
    void push(const Screw& impulse);
    /// One pass over the supports that are not locks. Returns the largest change of an impulse.
    float settle_supports();
    /// Goes back towards an earlier state of itself, keeping that share of what has changed since.
    void keep_share(const StruckBody& earlier, float share);
    /// Adds what the ground took to the manifolds. Returns the velocity that its joints took, which the solver should
    /// take again so that they feel the blow.
    Screw finish() const;

    Screw velocity;

private:
    /// The inverse of a symmetric 6 x 6 mass matrix.
    struct Mobility {
        [[nodiscard]] Screw respond(const Screw& impulse) const;

        Mat44 linear = Mat44::sZero();
        Mat44 mixed = Mat44::sZero(); ///< The linear velocity from an angular impulse.
        Mat44 angular = Mat44::sZero();
    };
    /// Keeps the speed along its row as it was, within a range of impulses.
    struct Support {
        Screw row;
        float least;
        float most;
        float softness = 0;
        Manifold* ground = nullptr;
        float first_speed = 0;
        float impulse = 0;
    };

    [[nodiscard]] bool is_locked(const Screw& row, float inverse_mass) const;
    void lock(const Screw& row);
    void add_support(Support support);
    void hold_axis(const Screw& row, const AxisControl& control, float limit_force, float dt);

    const BodyRecord* record_;
    float inverse_mass_ = 0;
    Mobility free_;
    Mobility held_;
    bool has_joints_ = false;
    Screw free_velocity_; ///< Had no joint held it.
    JPH::StaticArray<Support, 12> supports_;
};

} // namespace sinew::substep
