#pragma once

#include "joint_table.hpp"
#include "solver/softness.hpp"
#include "solver/solver_bodies.hpp"

// One joint in each lane, all of one layout, of which no two share a body.
//
// A joint is solved exactly in one pass. K = J M^-1 J^T is built for its axes, and the locked ones are eliminated from
// it by Gauss-Jordan pivots (the sweep operator; Goodnight, 1979). With K = [A B; B^T C] that leaves -A^-1, A^-1 B and
// C - B^T A^-1 B: the last is the inverse of the mass that a limit or motor really has to move, such as a door's about
// its hinge.

namespace sinew::substep {

class JointBatch {
public:
    /// Leaves its memory as it is, as `prepare` fills all that is used.
    JointBatch() {} // NOLINT(modernize-use-equals-default)

    /// How many Wides a batch of that layout needs beside itself.
    static std::size_t room_for(const JointLayout& layout);

    void prepare(const BodyTable& table, const SolverBodies& bodies, Wide* room, float h, float dt);
    /// Whether a lock is so far open that the speed which closes it would throw the bodies about.
    [[nodiscard]] bool is_torn() const { return any(torn_); }
    /// One Newton step towards closing those, which it adds to the bodies' velocities as a displacement.
    void mend(SolverBodies& bodies);
    /// Takes out of such a displacement what would open its locks.
    void hold(SolverBodies& bodies) const;
    /// Call once the bodies have been displaced.
    void measure_again(const SolverBodies& bodies);
    /// Aims its springs and motors from where the bodies are. `prepare` does too.
    void begin_rows(float h);
    void run(Pass pass, SolverBodies& bodies, float h);
    /// Leaves the forces, the load and the twist in the joints. `dt` is the length of all the substeps. A
    /// spring or a servo that has moved by `resting_drift` metres stirs its bodies.
    void finish(float h, float dt, float resting_drift) const;

    // Spare lanes repeat the first.
    Lanes<JointRecord*> joints;
    Slots slots_a;
    Slots slots_b;
    std::uint32_t count;
    std::size_t room_offset;

private:
    struct Axis {
        Wide3 direction;
        Wide value;
        Wide first_value; ///< When the step began.
        Wide middle;      ///< Of its limit, about which a turn is measured; infinite if that counts on from the last.
        Wide low;         ///< Of a lock or a hard limit.
        Wide high;
        Wide inverse_mass; ///< 0 if the locks leave it nothing to move.
        Wide lock_impulse;
    };

    /// A spring, a motor or a limit. It aims for a speed, and gives way by `softness` for each unit of impulse.
    struct Row {
        Wide impulse;
        Wide speed;
        Wide softness;
        Wide least_impulse;
        Wide most_impulse;
        Wide low; ///< Where it aims: a range for a soft limit, and otherwise one value.
        Wide high;
        Wide target_speed;
        Wide stiffness;
        Wide damping;
        Wide strength; ///< The largest impulse.
        WideMask by_acceleration;
        WideMask too_stiff; ///< For the substep, so that it acts as a lock does.
    };

    struct End {
        WideQuad frame; ///< In the body's.
        Wide3 anchor;   ///< From the centre of mass, in the body's frame.
        Wide3 lever;    ///< The same in the world's.
        WideMass mass;
    };

    /// What the passes are compiled for. With 0 locks, the layout gives their number.
    template <bool meet, std::size_t locks>
    struct Kernel;

    template <class Work>
    void with_kernel(const Work& work) const;
    void load_rows(float h);
    void aim_rows(float h);

    const JointLayout* layout_;
    Softness softness_;
    Axis* axes_;
    Row* rows_;      ///< Those that are no locks.
    Wide* matrix_;   ///< The swept K, whole and row by row.
    Wide* coupling_; ///< B, as it was before the sweep.
    End a_;
    End b_;
    Wide3 apart_; ///< From a's centre of mass to b's, when the step began.
    WideMask torn_;
    Wide twist_;
    /// s from the end of this substep to that of the step, when a limb is to be at its moving target. 0 for others.
    Wide early_;
    Wide reach_; ///< m, of the smaller body.
    Wide3 impulse_sum_;
    Wide3 angular_impulse_sum_;
};

} // namespace sinew::substep
