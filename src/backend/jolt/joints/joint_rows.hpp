#pragma once

#include "joints/joint_model.hpp"
#include "uses_geometry.hpp"

// The linear algebra of one joint. Its locked axes are made independent of each other, as the two bodies' masses see
// them, and every other row independent of those. One pass over the rows then solves the joint exactly, and a limit or
// motor feels the mass that it really has to move, such as a door's about its hinge.
// This is Gram-Schmidt on the rows J of the Jacobian, under the inner product J_i M^-1 J_j^T for the mass matrix M.

namespace sinew::jolt {

/// Velocities, impulses or small moves of the two bodies.
struct Motion {
    JPH::Vec3 linear_a = JPH::Vec3::sZero();
    JPH::Vec3 angular_a = JPH::Vec3::sZero();
    JPH::Vec3 linear_b = JPH::Vec3::sZero();
    JPH::Vec3 angular_b = JPH::Vec3::sZero();

    void add(const Motion& other, float factor) {
        linear_a += other.linear_a * factor;
        angular_a += other.angular_a * factor;
        linear_b += other.linear_b * factor;
        angular_b += other.angular_b * factor;
    }
};

/// A row J of the Jacobian. It pushes b along `linear` and about `angular_b`, and a the opposite way.
struct Row {
    JPH::Vec3 linear = JPH::Vec3::sZero();
    JPH::Vec3 angular_a = JPH::Vec3::sZero();
    JPH::Vec3 angular_b = JPH::Vec3::sZero();
    Motion response;          ///< M^-1 J^T: the change of velocity for a unit impulse.
    float inverse_mass = 0;   ///< J M^-1 J^T; 0 for a row that can do nothing.
    float rounding_error = 0; ///< The inverse mass that rounding alone could give it.

    /// J v: how fast the measured value changes.
    [[nodiscard]] float speed(const Motion& motion) const {
        const JPH::Vec3 terms =
            linear * (motion.linear_b - motion.linear_a) + angular_b * motion.angular_b - angular_a * motion.angular_a;
        return terms.GetX() + terms.GetY() + terms.GetZ();
    }

    /// Takes out its share along a locked row, and returns that share.
    float orthogonalize_against(const Row& lock) {
        if (lock.inverse_mass == 0) return 0;
        const float share = speed(lock.response) / lock.inverse_mass;
        linear -= lock.linear * share;
        angular_a -= lock.angular_a * share;
        angular_b -= lock.angular_b * share;
        response.add(lock.response, -share);
        return share;
    }

    /// After the last orthogonalize_against. What is left of a row that joint or body locks already decide is noise.
    void compute_inverse_mass() {
        const float left = speed(response);
        inverse_mass = left > rounding_error ? left : 0;
    }
};

/// The two bodies and frames as they stand now.
class JointGeometry {
public:
    JointGeometry(const JPH::Body& a, const JPH::Body& b, const JointFrames& frames, bool anchors_meet)
        : a_(a, frames.a), b_(b, frames.b) {
        const JPH::Vec3 gap =
            JPH::Vec3(b.GetCenterOfMassPosition() - a.GetCenterOfMassPosition()) + b_.lever - a_.lever;
        const JPH::Quat back = a_.frame.Conjugated();
        relative = {to_glm(back * gap), to_glm(back * b_.frame)};
        // An axis that slides turns with a, so it acts on a where b's anchor is.
        if (!anchors_meet) a_.lever += gap;
    }

    /// `gradient` is the direction in a's frame in which the value grows. A linear row is (n, r_a x n, r_b x n).
    [[nodiscard]] Row row(JointAxis axis, glm::vec3 gradient) const {
        const JPH::Vec3 direction = a_.frame * to_jolt(gradient);
        Row row;
        if (is_angular(axis)) {
            row.angular_a = row.angular_b = direction;
        } else {
            row.linear = direction;
            row.angular_a = a_.lever.Cross(direction);
            row.angular_b = b_.lever.Cross(direction);
        }
        row.response = {-a_.inverse_mass * row.linear, -a_.inverse_inertia.Multiply3x3(row.angular_a),
                        b_.inverse_mass * row.linear, b_.inverse_inertia.Multiply3x3(row.angular_b)};
        row.rounding_error = 1e-9F * (a_.inverse_mass_bound(row.linear, row.angular_a) +
                                      b_.inverse_mass_bound(row.linear, row.angular_b));
        return row;
    }

    [[nodiscard]] JPH::Vec3 lever_b() const { return b_.lever; }

    /// Frame b as seen from frame a.
    Pose relative;

private:
    struct Side {
        Side(const JPH::Body& body, const Pose& local)
            : frame(body.GetRotation() * to_jolt(local.rotation)),
              lever(body.GetRotation() * (to_jolt(local.position) - body.GetShape()->GetCenterOfMass())) {
            if (!body.IsDynamic()) return;
            const JPH::MotionProperties& motion = *body.GetMotionProperties();
            inverse_mass = motion.LockTranslation(JPH::Vec3::sReplicate(motion.GetInverseMass()));
            inverse_inertia = body.GetInverseInertia();
        }

        /// At least what it adds to a row of that size in any direction.
        [[nodiscard]] float inverse_mass_bound(JPH::Vec3Arg linear, JPH::Vec3Arg angular) const {
            const JPH::Vec3 turning = inverse_inertia.GetDiagonal3();
            // For a body that cannot move, a row is judged against one with a lever of a metre.
            const float sliding = inverse_mass.ReduceMax() > 0 ? inverse_mass.ReduceMax() : turning.ReduceMax();
            return sliding * linear.LengthSq() + turning.ReduceMax() * angular.LengthSq();
        }

        JPH::Quat frame;
        JPH::Vec3 lever;
        JPH::Vec3 inverse_mass = JPH::Vec3::sZero(); ///< Along each world axis.
        JPH::Mat44 inverse_inertia = JPH::Mat44::sZero();
    };

    Side a_;
    Side b_;
};

} // namespace sinew::jolt
