#pragma once

#include "collision/manifold.hpp"
#include "softness.hpp"
#include "solver_bodies.hpp"

// One manifold in each lane, of which no two share a body that can move.

namespace sinew::substep {

/// Each point has a row along the normal. Friction acts once, at the middle: two rows along the surface, one about the
/// normal, and two against rolling.
class ContactBatch {
public:
    /// Leaves its memory as it is, as `prepare` fills all that is used.
    ContactBatch() {} // NOLINT(modernize-use-equals-default)

    void prepare(const SolverBodies& bodies, float h, float slip_speed);
    /// Whether any point is deeper than `slop` and its load account for.
    [[nodiscard]] bool overlaps(float h, float slop) const;
    /// Adds to the bodies' velocities, as a displacement, what takes a share of that away and deepens nothing else.
    void part(SolverBodies& bodies, float h, float slop) const;
    /// Call once the bodies have been displaced.
    void measure_again(const SolverBodies& bodies);
    void run(Pass pass, SolverBodies& bodies, float h);
    /// Leaves the forces and gaps in the manifolds.
    void finish(float h) const;

    // Spare lanes repeat the first.
    Lanes<Manifold*> manifolds;
    Slots slots_a;
    Slots slots_b; ///< Unused where b is static.
    std::uint32_t count;
    std::uint32_t point_count; ///< The most that a lane has.
    bool b_is_static;
    bool b_is_dynamic;

private:
    struct Point {
        Wide3 axis; ///< r x n, for its lever r on a.
        Wide mass;
        Wide first_gap;
        Wide gap;
        Wide radius; ///< From where friction acts.
        Wide impulse;
    };

    template <bool b_moves>
    void prepare_rows(const SolverBodies& bodies, float h, float slip_speed);
    template <bool b_moves>
    void update_gaps(const SolverBodies& bodies);
    template <bool b_moves>
    void warm_start(SolverBodies& bodies) const;
    template <bool b_moves, std::size_t points>
    void solve(SolverBodies& bodies, float h, bool pushes);
    template <bool b_moves, std::size_t points>
    void solve_normals(WideMotion& a, WideMotion& b, float h, bool pushes);
    template <bool b_moves, std::size_t points>
    [[nodiscard]] std::array<Wide, points> parting_speeds(const WideMotion& a, const WideMotion& b) const;
    template <bool b_moves, std::size_t points>
    void settle_points(std::array<Wide, points> speeds, const std::array<Wide, points>& kept,
                       std::array<Wide, points>& impulses, WideMotion& a, WideMotion& b) const;
    template <bool b_moves, std::size_t points>
    void part_points(SolverBodies& bodies, float h, float slop) const;
    /// What its recovery must make up for, for a point to keep its depth under its load.
    [[nodiscard]] Wide yielding_speed(std::size_t i) const;
    [[nodiscard]] Wide overlap(std::size_t i, float h, float slop) const;
    template <bool b_moves>
    void solve_friction(WideMotion& a, WideMotion& b, Wide load, Wide twist_load);
    template <bool b_moves>
    void solve_rolling(WideMotion& a, WideMotion& b, Wide load);
    template <bool b_moves>
    [[nodiscard]] Wide3 slip(const WideMotion& a, const WideMotion& b) const;

    bool rolls_;
    Softness softness_;
    Wide3 normal_;
    Wide3 tangent_;
    Wide3 bitangent_;
    Wide3 center_;
    WideMass mass_a_;
    WideMask began_still_;
    Wide friction_;
    Wide spinning_friction_;
    std::array<Wide, 3> slip_mass_; ///< The symmetric matrix for the two tangents: first, mixed and second.
    Wide sliding_mass_;             ///< One mass for every direction, which is no more than any.
    Wide twist_mass_;
    std::array<Wide, 2> twist_coupling_; ///< The spin that a unit impulse along each tangent gives.
    std::array<Wide, 3> surface_speeds_; ///< Along the tangents, and about the normal.
    std::array<Wide, 3> friction_impulses_;
    std::array<Wide, 3> total_impulses_; ///< Along the tangents and the normal, over the substeps.
    std::array<Point, most_points> points_;
    std::array<Wide, 10> couplings_; ///< The lower half of J M^-1 J^T for the points, row by row.
    WideMass mass_b_;
    Wide3 apart_;
    Wide3 apart_axis_; ///< What to take from a point's axis to get that for b.
    Wide rolling_friction_;
    Wide rolling_mass_;
    Wide3 rolling_impulse_;
};

} // namespace sinew::substep
