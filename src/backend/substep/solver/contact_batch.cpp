#include "contact_batch.hpp"

namespace sinew::substep {
namespace {

/// m/s, beyond what its load accounts for, at which a contact pushes its bodies apart. A relaxing pass cannot take such
/// a speed out of a long row of bodies again, so any more would throw them.
constexpr float fastest_recovery = 0.05F;
/// m. A contact that is narrower counts as a point.
constexpr float least_face_radius = 1e-3F;
/// The share of an overlap, and the most m of it, that one pass takes away.
constexpr float parting_share = 0.2F;
constexpr float deepest_parted = 0.2F;

/// Loads take a few steps to spread through a stack, and meanwhile its contacts slip a little.
constexpr std::uint8_t full_grip = 3;

constexpr std::size_t entry(std::size_t i, std::size_t j) {
    return i >= j ? i * (i + 1) / 2 + j : j * (j + 1) / 2 + i;
}

JPH_INLINE Wide3 perpendicular(const Wide3& n) {
    const Wide3 any = select(abs(n.x) > abs(n.y), Wide3{n.z, Wide{}, -n.x}, Wide3{Wide{}, n.z, -n.y});
    return any * (1.0F / length(any));
}

/// The factor that brings a vector of that squared length within the limit.
JPH_INLINE Wide share_within(Wide squared, Wide limit) {
    return select(squared > limit * limit, limit / sqrt(squared), splat(1));
}

} // namespace

JPH_INLINE Wide ContactBatch::yielding_speed(std::size_t i) const {
    return couplings_[entry(i, i)] * points_[i].impulse * softness_.give;
}

template <bool b_moves>
JPH_INLINE Wide3 ContactBatch::slip(const WideMotion& a, const WideMotion& b) const {
    const Wide3 on_a = a.linear + cross(a.angular, center_);
    if constexpr (b_moves) return b.linear + cross(b.angular, center_ - apart_) - on_a;
    return -on_a;
}

template <bool b_moves>
void ContactBatch::prepare_rows(const SolverBodies& bodies, float h, float slip_speed) {
    const auto field = [&](Quad Manifold::* member) SINEW_INLINE_LAMBDA {
        return gather([&](std::size_t lane) -> const Quad& { return manifolds[lane]->*member; });
    };
    const Wide3 n = normal_ = field(&Manifold::normal).xyz;
    tangent_ = perpendicular(n);
    bitangent_ = cross(n, tangent_);
    const WideQuad apart = field(&Manifold::apart);
    const WideQuad center = field(&Manifold::center);
    const WideQuad rolling = field(&Manifold::rolling_torque);
    const WideQuad coefficients = gather([&](std::size_t lane) {
        const Manifold& m = *manifolds[lane];
        const float holds = m.grip > 0 ? 1 : -1;
        return Quad(
            Vec4(m.static_friction, m.dynamic_friction, m.inverse_mass_scale_a, holds * static_cast<float>(m.count)));
    });
    center_ = center.xyz;
    spinning_friction_ = center.w;
    const auto scaled = [](const WideMass& mass, Wide scale) SINEW_INLINE_LAMBDA {
        return WideMass{mass.inverse_mass * scale, mass.inverse_inertia * scale};
    };
    mass_a_ = scaled(gather_masses(bodies.postures.data(), slots_a), coefficients.xyz.z);
    const WideSymmetric& inertia_a = mass_a_.inverse_inertia;
    const WideSymmetric& inertia_b = mass_b_.inverse_inertia;
    Wide3 inverse_mass = mass_a_.inverse_mass;
    if constexpr (b_moves) {
        mass_b_ = scaled(gather_masses(bodies.postures.data(), slots_b), rolling.w);
        inverse_mass += mass_b_.inverse_mass;
        apart_ = apart.xyz;
        apart_axis_ = cross(apart_, n);
    }
    // What is left along a locked axis is rounding.
    const Wide least = 1e-9F * (inverse_mass.x + inverse_mass.y + inverse_mass.z) + 1e-30F;

    const WideQuad forces = field(&Manifold::forces);
    const std::array point_forces{forces.xyz.x, forces.xyz.y, forces.xyz.z, forces.w};
    const Wide along_normal = dot(inverse_mass * n, n);
    Wide widest{};
    for (std::size_t i = 0; i < point_count; ++i) {
        const WideQuad found = gather([&](std::size_t lane) -> const Quad& { return manifolds[lane]->points[i]; });
        Point& point = points_[i];
        point.axis = cross(found.xyz, n);
        point.first_gap = found.w;
        const Wide3 turn_a = inertia_a * point.axis;
        for (std::size_t j = 0; j <= i; ++j) couplings_[entry(i, j)] = along_normal + dot(turn_a, points_[j].axis);
        if constexpr (b_moves) {
            const Wide3 turn_b = inertia_b * (point.axis - apart_axis_);
            for (std::size_t j = 0; j <= i; ++j) couplings_[entry(i, j)] += dot(turn_b, points_[j].axis - apart_axis_);
        }
        const WideMask used = abs(coefficients.w) > static_cast<float>(i);
        point.mass = select(used, inverse_above(couplings_[entry(i, i)], least), Wide{});
        point.radius = select(used, length(cross(found.xyz - center_, n)), Wide{});
        point.impulse = select(point.mass > 0, point_forces[i] * h, Wide{});
        widest = max(widest, point.radius);
    }
    update_gaps<b_moves>(bodies);

    // J M^-1 J^T for the two tangents and the twist.
    Wide first = dot(inverse_mass * tangent_, tangent_);
    Wide mixed = dot(inverse_mass * tangent_, bitangent_);
    Wide second = dot(inverse_mass * bitangent_, bitangent_);
    Wide twist{};
    Wide trace{};
    twist_coupling_ = {};
    const auto add_body = [&](const WideSymmetric& inertia, const Wide3& lever) SINEW_INLINE_LAMBDA {
        const Wide3 one = cross(lever, tangent_);
        const Wide3 two = cross(lever, bitangent_);
        const Wide3 turn_one = inertia * one;
        const Wide3 turn_two = inertia * two;
        first += dot(turn_one, one);
        mixed += dot(turn_one, two);
        second += dot(turn_two, two);
        twist_coupling_[0] += dot(turn_one, n);
        twist_coupling_[1] += dot(turn_two, n);
        twist += dot(inertia * n, n);
        trace += inertia.trace();
    };
    add_body(inertia_a, center_);
    if constexpr (b_moves) add_body(inertia_b, center_ - apart_);
    // A trace of softness gives a body with a locked axis a matrix that can be inverted.
    const Wide sum = first + second;
    const Wide scale = inverse_above(sum, least);
    const Wide soft_first = first * scale + 1e-5F;
    const Wide soft_second = second * scale + 1e-5F;
    const Wide share = mixed * scale;
    const Wide factor = scale / (soft_first * soft_second - share * share);
    slip_mass_ = {soft_second * factor, -share * factor, soft_first * factor};
    sliding_mass_ = inverse_above(max(first, second) + abs(mixed), least);
    twist_mass_ = inverse_above(twist, 1e-9F * trace + 1e-30F);

    const WideQuad surface = field(&Manifold::surface_velocity);
    const WideQuad friction = field(&Manifold::friction_force);
    surface_speeds_ = {dot(surface.xyz, tangent_), dot(surface.xyz, bitangent_), surface.w};
    friction_impulses_ = {dot(friction.xyz, tangent_) * h, dot(friction.xyz, bitangent_) * h, friction.w * h};
    total_impulses_ = {};

    // A contact slides only once it has broken away, so the give of a stack is never taken for a slide.
    const WideMotion a = gather_motions(bodies.velocities.data(), slots_a);
    const WideMotion b = b_moves ? gather_motions(bodies.velocities.data(), slots_b) : WideMotion{};
    const Wide speed =
        length(cross(slip<b_moves>(a, b) + surface.xyz, n)) + abs(dot(b.angular - a.angular, n) + surface.w) * widest;
    began_still_ = speed <= slip_speed;
    friction_ = select(began_still_ | (coefficients.w > 0), coefficients.xyz.x, coefficients.xyz.y);

    rolls_ = any(apart.w > 0);
    if (!rolls_) return;
    rolling_friction_ = apart.w;
    rolling_mass_ = inverse_above(trace - twist, 1e-6F * trace + 1e-30F);
    rolling_impulse_ = select(apart.w > 0, (rolling.xyz - n * dot(rolling.xyz, n)) * h, Wide3{});
}

void ContactBatch::prepare(const SolverBodies& bodies, float h, float slip_speed) {
    // The passes know batches of one, two and four points.
    if (point_count == 3) point_count = 4;
    softness_ = contact_stiffness(h, b_is_dynamic).softness();
    return b_is_static ? prepare_rows<false>(bodies, h, slip_speed) : prepare_rows<true>(bodies, h, slip_speed);
}

/// To first order in the turns, which is exact for a ball: a point that turned with it would leave the ground.
template <bool b_moves>
JPH_INLINE void ContactBatch::update_gaps(const SolverBodies& bodies) {
    const WideMotion a = gather_motions(bodies.travels.data(), slots_a);
    Wide common = -dot(a.linear, normal_);
    Wide3 turn = -a.angular;
    if constexpr (b_moves) {
        const WideMotion b = gather_motions(bodies.travels.data(), slots_b);
        common = dot(b.linear - a.linear, normal_) - dot(b.angular, apart_axis_);
        turn += b.angular;
    }
    for (std::size_t i = 0; i < point_count; ++i) {
        points_[i].gap = points_[i].first_gap + (common + dot(points_[i].axis, turn));
    }
}

template <bool b_moves>
void ContactBatch::warm_start(SolverBodies& bodies) const {
    Wide load{};
    Wide3 moment{};
    for (std::size_t i = 0; i < point_count; ++i) {
        load += points_[i].impulse;
        moment += points_[i].axis * points_[i].impulse;
    }
    const Wide3 along = tangent_ * friction_impulses_[0] + bitangent_ * friction_impulses_[1];
    const Wide3 impulse = normal_ * load + along;
    moment += cross(center_, along) + normal_ * friction_impulses_[2];
    if (rolls_) moment += rolling_impulse_;

    WideMotion a = gather_motions(bodies.velocities.data(), slots_a);
    a.linear -= mass_a_.inverse_mass * impulse;
    a.angular -= mass_a_.inverse_inertia * moment;
    scatter_motions(a, bodies.velocities.data(), slots_a, count);
    if constexpr (b_moves) {
        WideMotion b = gather_motions(bodies.velocities.data(), slots_b);
        b.linear += mass_b_.inverse_mass * impulse;
        b.angular += mass_b_.inverse_inertia * (moment - cross(apart_, impulse));
        scatter_motions(b, bodies.velocities.data(), slots_b, count);
    }
}

/// Along the normal, at each point.
template <bool b_moves, std::size_t points>
JPH_INLINE std::array<Wide, points> ContactBatch::parting_speeds(const WideMotion& a, const WideMotion& b) const {
    Wide common = -dot(a.linear, normal_);
    Wide3 spin = -a.angular;
    if constexpr (b_moves) {
        common = dot(b.linear - a.linear, normal_) - dot(b.angular, apart_axis_);
        spin += b.angular;
    }
    std::array<Wide, points> speeds;
    for (std::size_t i = 0; i < points; ++i) speeds[i] = common + dot(points_[i].axis, spin);
    return speeds;
}

/// Changes the impulses so that no speed is negative, and applies the change. It takes one step along the projected
/// gradient, which treats the points alike and so settles a level face at once, and then one of Gauss-Seidel.
template <bool b_moves, std::size_t points>
JPH_INLINE void ContactBatch::settle_points(std::array<Wide, points> speeds, const std::array<Wide, points>& kept,
                                            std::array<Wide, points>& impulses, WideMotion& a, WideMotion& b) const {
    const std::array<Wide, points> before = impulses;
    const auto settled = [&](std::size_t i) SINEW_INLINE_LAMBDA {
        return max((impulses[i] - points_[i].mass * speeds[i]) * kept[i], Wide{});
    };
    std::array<Wide, points> steps;
    std::array<Wide, points> responses;
    for (std::size_t i = 0; i < points; ++i) steps[i] = settled(i) - impulses[i];
    Wide alone{};
    Wide together{};
    for (std::size_t i = 0; i < points; ++i) {
        responses[i] = couplings_[entry(i, 0)] * steps[0];
        for (std::size_t j = 1; j < points; ++j) responses[i] += couplings_[entry(i, j)] * steps[j];
        alone += couplings_[entry(i, i)] * steps[i] * steps[i];
        together += responses[i] * steps[i];
    }
    // Each step would be right by itself, so together they overshoot by as much as they push the same way.
    const Wide share = select(together > alone, alone / together, splat(1));
    for (std::size_t i = 0; i < points; ++i) {
        impulses[i] += steps[i] * share;
        speeds[i] += responses[i] * share;
    }
    SINEW_UNROLL
    for (std::size_t i = 0; i < points; ++i) {
        const Wide impulse = settled(i);
        const Wide change = impulse - std::exchange(impulses[i], impulse);
        for (std::size_t j = i + 1; j < points; ++j) speeds[j] += couplings_[entry(i, j)] * change;
    }

    Wide sum{};
    Wide3 moment{};
    for (std::size_t i = 0; i < points; ++i) {
        const Wide change = impulses[i] - before[i];
        sum += change;
        moment += points_[i].axis * change;
    }
    const Wide3 impulse = normal_ * sum;
    a.linear -= mass_a_.inverse_mass * impulse;
    a.angular -= mass_a_.inverse_inertia * moment;
    if constexpr (b_moves) {
        b.linear += mass_b_.inverse_mass * impulse;
        b.angular += mass_b_.inverse_inertia * (moment - apart_axis_ * sum);
    }
}

template <bool b_moves, std::size_t points>
JPH_INLINE void ContactBatch::solve_normals(WideMotion& a, WideMotion& b, float h, bool pushes) {
    const float per_second = 1 / h;
    std::array<Wide, points> speeds = parting_speeds<b_moves, points>(a, b);
    std::array<Wide, points> kept;
    std::array<Wide, points> impulses;
    for (std::size_t i = 0; i < points; ++i) {
        const Point& point = points_[i];
        // Across a gap it may approach at the speed that just closes it.
        const WideMask open = point.gap > 0;
        const Wide reaching = point.gap * per_second;
        const Wide parting =
            pushes ? max(reaching * softness_.recovery, -fastest_recovery - yielding_speed(i)) : Wide{};
        speeds[i] += select(open, reaching, parting);
        kept[i] = pushes ? select(open, splat(1), splat(1 - softness_.leak)) : splat(1);
        impulses[i] = point.impulse;
    }
    settle_points<b_moves, points>(speeds, kept, impulses, a, b);
    for (std::size_t i = 0; i < points; ++i) points_[i].impulse = impulses[i];
}

/// A bounce's head start may have put the body deeper than it really is.
JPH_INLINE Wide ContactBatch::overlap(std::size_t i, float h, float slop) const {
    const Point& point = points_[i];
    const Wide depth = -max(point.gap, point.first_gap) - slop - yielding_speed(i) * (h / softness_.recovery);
    return select(point.mass > 0, max(depth, Wide{}), Wide{});
}

bool ContactBatch::overlaps(float h, float slop) const {
    WideMask found{};
    for (std::size_t i = 0; i < point_count; ++i) found |= overlap(i, h, slop) > 0;
    return any(found);
}

template <bool b_moves, std::size_t points>
void ContactBatch::part_points(SolverBodies& bodies, float h, float slop) const {
    WideMotion a = gather_motions(bodies.velocities.data(), slots_a);
    WideMotion b = b_moves ? gather_motions(bodies.velocities.data(), slots_b) : WideMotion{};
    std::array<Wide, points> moves = parting_speeds<b_moves, points>(a, b);
    std::array<Wide, points> kept;
    std::array<Wide, points> impulses{};
    for (std::size_t i = 0; i < points; ++i) {
        moves[i] += max(points_[i].gap, Wide{}) - min(overlap(i, h, slop), splat(deepest_parted)) * parting_share;
        kept[i] = splat(1);
    }
    settle_points<b_moves, points>(moves, kept, impulses, a, b);
    scatter_motions(a, bodies.velocities.data(), slots_a, count);
    if constexpr (b_moves) scatter_motions(b, bodies.velocities.data(), slots_b, count);
}

void ContactBatch::part(SolverBodies& bodies, float h, float slop) const {
    if (point_count == 1)
        return b_is_static ? part_points<false, 1>(bodies, h, slop) : part_points<true, 1>(bodies, h, slop);
    if (point_count == 2)
        return b_is_static ? part_points<false, 2>(bodies, h, slop) : part_points<true, 2>(bodies, h, slop);
    return b_is_static ? part_points<false, 4>(bodies, h, slop) : part_points<true, 4>(bodies, h, slop);
}

void ContactBatch::measure_again(const SolverBodies& bodies) {
    return b_is_static ? update_gaps<false>(bodies) : update_gaps<true>(bodies);
}

/// Coulomb's law. The impulse that stops the slip is taken if it is within the limit. If not, a step with one mass for
/// all directions is projected on that, which settles exactly against the slip. A face has one limit for sliding and
/// twisting together, an ellipsoid (Howe and Cutkosky, 1996), so a box that spins slides further.
template <bool b_moves>
JPH_INLINE void ContactBatch::solve_friction(WideMotion& a, WideMotion& b, Wide load, Wide twist_load) {
    const Wide3 velocity = slip<b_moves>(a, b);
    const Wide one = dot(velocity, tangent_) + surface_speeds_[0];
    const Wide two = dot(velocity, bitangent_) + surface_speeds_[1];
    const Wide spin = (b_moves ? dot(b.angular - a.angular, normal_) : -dot(a.angular, normal_)) + surface_speeds_[2];
    auto& [first, second, twist] = friction_impulses_;
    const auto twist_to_stop = [&](Wide new_first, Wide new_second) SINEW_INLINE_LAMBDA {
        return twist - twist_mass_ * (spin + twist_coupling_[0] * (new_first - first) +
                                      twist_coupling_[1] * (new_second - second));
    };
    const WideMask is_face = (twist_load > least_face_radius * load) & (spinning_friction_ == 0) & (twist_mass_ > 0);
    const Wide radius = select(is_face, twist_load / load, Wide{});
    const Wide per_radius = select(is_face, load / twist_load, Wide{});

    const Wide limit = friction_ * load;
    const Wide stop_first = first - (slip_mass_[0] * one + slip_mass_[1] * two);
    const Wide stop_second = second - (slip_mass_[1] * one + slip_mass_[2] * two);
    const Wide stop_third = twist_to_stop(stop_first, stop_second) * per_radius;
    const WideMask sticks =
        stop_first * stop_first + stop_second * stop_second + stop_third * stop_third <= limit * limit;
    const Wide mass = select(is_face, min(sliding_mass_, twist_mass_ * per_radius * per_radius), sliding_mass_);
    const Wide slide_first = first - mass * one;
    const Wide slide_second = second - mass * two;
    const Wide slide_third = twist * per_radius - mass * spin * radius;
    const Wide share =
        share_within(slide_first * slide_first + slide_second * slide_second + slide_third * slide_third, limit);
    const Wide new_first = select(sticks, stop_first, slide_first * share);
    const Wide new_second = select(sticks, stop_second, slide_second * share);
    const Wide twist_limit = friction_ * twist_load + spinning_friction_ * load;
    const Wide new_twist = select(is_face & ~sticks, slide_third * share * radius,
                                  clamp(twist_to_stop(new_first, new_second), -twist_limit, twist_limit));

    const Wide3 impulse = tangent_ * (new_first - first) + bitangent_ * (new_second - second);
    const Wide3 moment = cross(center_, impulse) + normal_ * (new_twist - twist);
    first = new_first;
    second = new_second;
    twist = new_twist;
    a.linear -= mass_a_.inverse_mass * impulse;
    a.angular -= mass_a_.inverse_inertia * moment;
    if constexpr (b_moves) {
        b.linear += mass_b_.inverse_mass * impulse;
        b.angular += mass_b_.inverse_inertia * (moment - cross(apart_, impulse));
    }
}

template <bool b_moves>
void ContactBatch::solve_rolling(WideMotion& a, WideMotion& b, Wide load) {
    const Wide3 spin = b_moves ? b.angular - a.angular : -a.angular;
    const Wide3 wanted = rolling_impulse_ - (spin - normal_ * dot(spin, normal_)) * rolling_mass_;
    const Wide3 impulse =
        select(rolling_friction_ > 0, wanted * share_within(dot(wanted, wanted), rolling_friction_ * load), Wide3{});
    const Wide3 change = impulse - rolling_impulse_;
    rolling_impulse_ = impulse;
    a.angular -= mass_a_.inverse_inertia * change;
    if constexpr (b_moves) b.angular += mass_b_.inverse_inertia * change;
}

template <bool b_moves, std::size_t points>
void ContactBatch::solve(SolverBodies& bodies, float h, bool pushes) {
    if (!pushes) update_gaps<b_moves>(bodies);
    WideMotion a = gather_motions(bodies.velocities.data(), slots_a);
    WideMotion b = b_moves ? gather_motions(bodies.velocities.data(), slots_b) : WideMotion{};
    solve_normals<b_moves, points>(a, b, h, pushes);
    Wide load{};
    Wide twist_load{};
    for (std::size_t i = 0; i < points; ++i) {
        load += points_[i].impulse;
        twist_load += points_[i].impulse * points_[i].radius;
    }
    if (rolls_) {
        // Copies, so that the velocities stay in registers where nothing rolls.
        WideMotion rolled_a = a;
        WideMotion rolled_b = b;
        solve_rolling<b_moves>(rolled_a, rolled_b, load);
        a.angular = rolled_a.angular;
        b.angular = rolled_b.angular;
    }
    solve_friction<b_moves>(a, b, load, twist_load);
    scatter_motions(a, bodies.velocities.data(), slots_a, count);
    if constexpr (b_moves) scatter_motions(b, bodies.velocities.data(), slots_b, count);
    if (pushes) return;
    total_impulses_[0] += friction_impulses_[0];
    total_impulses_[1] += friction_impulses_[1];
    total_impulses_[2] += load;
}

void ContactBatch::run(Pass pass, SolverBodies& bodies, float h) {
    if (pass == Pass::WarmStart) return b_is_static ? warm_start<false>(bodies) : warm_start<true>(bodies);
    const bool pushes = pass == Pass::Push;
    if (point_count == 1) return b_is_static ? solve<false, 1>(bodies, h, pushes) : solve<true, 1>(bodies, h, pushes);
    if (point_count == 2) return b_is_static ? solve<false, 2>(bodies, h, pushes) : solve<true, 2>(bodies, h, pushes);
    return b_is_static ? solve<false, 4>(bodies, h, pushes) : solve<true, 4>(bodies, h, pushes);
}

void ContactBatch::finish(float h) const {
    const auto store = [&](Quad Manifold::* member, const Wide3& xyz, Wide w) SINEW_INLINE_LAMBDA {
        scatter(xyz, w, count, [&](std::size_t lane) -> Quad& { return manifolds[lane]->*member; });
    };
    const auto keep = [&](Quad Manifold::* member, const Wide3& xyz, Wide w)
                          SINEW_INLINE_LAMBDA { store(member, without_dust(xyz), without_dust(w)); };
    const float per_second = 1 / h;
    std::array<Wide, most_points> forces{};
    Wide load{};
    Wide twist_load{};
    Wide mass{};
    for (std::size_t i = 0; i < point_count; ++i) {
        const Point& point = points_[i];
        forces[i] = point.impulse * per_second;
        load += point.impulse;
        twist_load += point.impulse * point.radius;
        mass += point.mass;
        for (std::size_t lane = 0; lane < count; ++lane) {
            if (i < manifolds[lane]->count) manifolds[lane]->points[i].w = point.gap[lane];
        }
    }
    const auto& [first, second, twist] = friction_impulses_;
    keep(&Manifold::forces, {forces[0], forces[1], forces[2]}, forces[3]);
    store(&Manifold::normal, normal_, load * per_second * inverse_above(mass, Wide{}));
    keep(&Manifold::friction_force, (tangent_ * first + bitangent_ * second) * per_second, twist * per_second);
    const WideQuad earlier = gather([&](std::size_t lane) -> const Quad& { return manifolds[lane]->impulse; });
    store(&Manifold::impulse,
          earlier.xyz + tangent_ * total_impulses_[0] + bitangent_ * total_impulses_[1] + normal_ * total_impulses_[2],
          earlier.w + total_impulses_[2]);

    const Wide spare = 0.999F * friction_ * load;
    const Wide third =
        select((twist_load > least_face_radius * load) & (spinning_friction_ == 0), twist * load / twist_load, Wide{});
    const unsigned holds = bits(began_still_ | (first * first + second * second + third * third < spare * spare));
    for (std::size_t lane = 0; lane < count; ++lane) {
        Manifold& manifold = *manifolds[lane];
        manifold.grip = (holds >> lane & 1) != 0 ? full_grip : std::max<std::uint8_t>(manifold.grip, 1) - 1;
        if (!rolls_) continue;
        const Vec3 impulse(rolling_impulse_.x[lane], rolling_impulse_.y[lane], rolling_impulse_.z[lane]);
        manifold.rolling_torque = Quad(without_dust(impulse * per_second), manifold.rolling_torque.w);
    }
}

} // namespace sinew::substep
