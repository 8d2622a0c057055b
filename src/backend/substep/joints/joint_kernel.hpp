#pragma once

#include "joint_batch.hpp"
#include "wide_measure.hpp"

// The passes over a JointBatch, compiled apart for the commonest layouts.

namespace sinew::substep {

template <bool meet, std::size_t fixed_locks>
struct JointBatch::Kernel {
    using Role = JointLayout::Role;
    using PerAxis = std::array<Wide, joint_axis_count>;

    /// On b at its anchor, and the opposite on a.
    struct Impulse {
        Wide3 linear;
        Wide3 angular;
    };

    /// Rad. Past it the rows no longer describe the motion, so a larger error is closed no faster.
    static constexpr float largest_turn = 0.7F;
    /// The axes before this one are the world's.
    static constexpr std::size_t first_own = meet ? 3 : 0;

    JointBatch& batch;
    const JointLayout& layout = *batch.layout_;
    const std::size_t size = layout.axis_count;
    Axis* const axes = batch.axes_;
    Wide* const matrix = batch.matrix_;

    [[nodiscard]] JPH_INLINE std::size_t locks() const { return fixed_locks > 0 ? fixed_locks : layout.lock_count; }
    [[nodiscard]] JPH_INLINE bool turns(std::size_t axis) const {
        return meet ? axis >= 3 : is_angular(layout.axes[axis].measured);
    }
    /// Only the upper half is kept.
    [[nodiscard]] JPH_INLINE Wide& at(std::size_t i, std::size_t j) const {
        return i <= j ? matrix[i * size + j] : matrix[j * size + i];
    }

    /// Measures the axes, and finds their directions and levers.
    JPH_INLINE void measure(const SolverBodies& bodies) const {
        End& a = batch.a_;
        End& b = batch.b_;
        const auto rotation_in = [&](const Slots& slots) SINEW_INLINE_LAMBDA {
            return gather([&](std::size_t lane) -> const Quad& { return bodies.postures[slots[lane]].rotation; });
        };
        const auto travel_in = [&](const Slots& slots) SINEW_INLINE_LAMBDA {
            return gather([&](std::size_t lane) -> const Quad& { return bodies.travels[slots[lane]].linear; }).xyz;
        };
        const WideQuad rotation_a = rotation_in(batch.slots_a);
        const WideQuad rotation_b = rotation_in(batch.slots_b);
        a.mass = gather_masses(bodies.postures.data(), batch.slots_a);
        b.mass = gather_masses(bodies.postures.data(), batch.slots_b);
        a.lever = rotate(rotation_a, a.anchor);
        b.lever = rotate(rotation_b, b.anchor);
        const Wide3 gap = (batch.apart_ + (b.lever - a.lever)) + (travel_in(batch.slots_b) - travel_in(batch.slots_a));
        if constexpr (meet) {
            axes[0].value = gap.x;
            axes[1].value = gap.y;
            axes[2].value = gap.z;
            if (size == 3 && layout.twist_axis < 0) return;
        } else {
            // An axis that slides turns with a, so it acts on a where b's anchor is.
            a.lever += gap;
        }

        const WideQuad frame = rotation_a * a.frame;
        WideQuad relative = conjugate(frame) * (rotation_b * b.frame);
        relative = select(relative.w < 0, WideQuad{-relative.xyz, -relative.w}, relative);
        const JointAxis twist_axis =
            layout.twist_axis < 0 ? JointAxis::Main : axis_after(JointAxis::TurnX, layout.twist_axis);
        bool has_twist = layout.twist_axis < 0;
        for (std::size_t i = first_own; i < size; ++i) {
            const JointAxis measured = layout.axes[i].measured;
            Axis& axis = axes[i];
            const Wide counted = measured == twist_axis ? batch.twist_ : Wide{};
            const WideMeasure found = turns(i) ? measure_turn(measured, relative, layout.twist_axis,
                                                              select(abs(axis.middle) < infinity, axis.middle, counted))
                                               : measure_move(measured, rotate(conjugate(frame), gap));
            axis.value = found.value;
            axis.direction = rotate(frame, found.gradient);
            if (measured != twist_axis) continue;
            batch.twist_ = found.value;
            has_twist = true;
        }
        if (!has_twist) batch.twist_ = measure_turn(twist_axis, relative, layout.twist_axis, batch.twist_).value;
    }

    /// The relative velocities that an impulse gives.
    [[nodiscard]] JPH_INLINE Impulse respond(const Impulse& impulse) const {
        WideMotion a{};
        WideMotion b{};
        apply(impulse, a, b);
        return relative_velocity(a, b);
    }

    JPH_INLINE void build_matrix() const {
        const End& a = batch.a_;
        const End& b = batch.b_;
        if constexpr (meet) {
            // 1/m + [r]^T I^-1 [r] for each body, with [r] the matrix of the cross product.
            WideSymmetric k{a.mass.inverse_mass + b.mass.inverse_mass, {}, {}, {}};
            for (const End* end : {&a, &b}) {
                const WideSymmetric& m = end->mass.inverse_inertia;
                const Wide3& r = end->lever;
                const Wide3 x = cross(r, {m.diagonal.x, m.xy, m.xz});
                const Wide3 y = cross(r, {m.xy, m.diagonal.y, m.yz});
                const Wide3 z = cross(r, {m.xz, m.yz, m.diagonal.z});
                k.diagonal += {r.y * z.x - r.z * y.x, r.z * x.y - r.x * z.y, r.x * y.z - r.y * x.z};
                k.xy += r.z * x.x - r.x * z.x;
                k.xz += r.x * y.x - r.y * x.x;
                k.yz += r.x * y.y - r.y * x.y;
            }
            at(0, 0) = k.diagonal.x;
            at(1, 1) = k.diagonal.y;
            at(2, 2) = k.diagonal.z;
            at(0, 1) = k.xy;
            at(0, 2) = k.xz;
            at(1, 2) = k.yz;
        }
        for (std::size_t j = first_own; j < size; ++j) {
            const Wide3& direction = axes[j].direction;
            Impulse response;
            if (turns(j)) {
                const Wide3 turn_a = a.mass.inverse_inertia * direction;
                const Wide3 turn_b = b.mass.inverse_inertia * direction;
                response = {cross(turn_a, a.lever) + cross(turn_b, b.lever), turn_a + turn_b};
            } else {
                response = respond({direction, Wide3{}});
            }
            for (std::size_t i = 0; i <= j; ++i) matrix[i * size + j] = speed_of(i, response);
        }
    }

    void build(const SolverBodies& bodies) const {
        measure(bodies);
        build_matrix();
        // What is left of an axis that the locks of the joint or of its bodies already decide is rounding.
        const Wide3 inverse_mass = batch.a_.mass.inverse_mass + batch.b_.mass.inverse_mass;
        const Wide turning = batch.a_.mass.inverse_inertia.trace() + batch.b_.mass.inverse_inertia.trace();
        const Wide moving = inverse_mass.x + inverse_mass.y + inverse_mass.z;
        const Wide least_turning = 1e-9F * turning + 1e-30F;
        const Wide least_moving = 1e-9F * select(moving > 0, moving, turning) + 1e-30F;
        PerAxis noise;
        for (std::size_t i = 0; i < size; ++i) noise[i] = 1e-6F * at(i, i) + (turns(i) ? least_turning : least_moving);
        for (std::size_t i = 0; i < locks(); ++i) {
            for (std::size_t j = locks(); j < size; ++j) batch.coupling_[(j - locks()) * locks() + i] = at(i, j);
        }
        for (std::size_t pivot = 0; pivot < locks(); ++pivot) {
            const Wide inverse = inverse_above(at(pivot, pivot), noise[pivot]);
            axes[pivot].lock_impulse = select(inverse > 0, axes[pivot].lock_impulse, Wide{});
            PerAxis column;
            for (std::size_t i = 0; i < size; ++i) column[i] = at(i, pivot);
            for (std::size_t i = 0; i < size; ++i) {
                if (i == pivot) continue;
                const Wide share = column[i] * inverse;
                for (std::size_t j = i; j < size; ++j) matrix[i * size + j] -= share * column[j];
            }
            for (std::size_t i = 0; i < size; ++i) at(i, pivot) = column[i] * inverse;
            at(pivot, pivot) = -inverse;
        }
        for (std::size_t i = locks(); i < size; ++i) {
            axes[i].inverse_mass = select(at(i, i) > noise[i], at(i, i), Wide{});
        }
    }

    [[nodiscard]] JPH_INLINE Impulse relative_velocity(const WideMotion& a, const WideMotion& b) const {
        return {b.linear + cross(b.angular, batch.b_.lever) - a.linear - cross(a.angular, batch.a_.lever),
                b.angular - a.angular};
    }

    [[nodiscard]] JPH_INLINE Wide speed_of(std::size_t axis, const Impulse& velocity) const {
        if (axis < first_own) return component(velocity.linear, static_cast<int>(axis));
        return dot(axes[axis].direction, turns(axis) ? velocity.angular : velocity.linear);
    }

    [[nodiscard]] JPH_INLINE Impulse combine(const PerAxis& along) const {
        Impulse sum{};
        if constexpr (meet) sum.linear = {along[0], along[1], along[2]};
        for (std::size_t i = first_own; i < size; ++i)
            (turns(i) ? sum.angular : sum.linear) += axes[i].direction * along[i];
        return sum;
    }

    JPH_INLINE void apply(const Impulse& impulse, WideMotion& a, WideMotion& b) const {
        const End& on_a = batch.a_;
        const End& on_b = batch.b_;
        a.linear -= on_a.mass.inverse_mass * impulse.linear;
        a.angular -= on_a.mass.inverse_inertia * (cross(on_a.lever, impulse.linear) + impulse.angular);
        b.linear += on_b.mass.inverse_mass * impulse.linear;
        b.angular += on_b.mass.inverse_inertia * (cross(on_b.lever, impulse.linear) + impulse.angular);
    }

    /// Of all its rows in one substep.
    [[nodiscard]] JPH_INLINE Impulse total_impulse() const {
        PerAxis along;
        for (std::size_t i = 0; i < locks(); ++i) along[i] = axes[i].lock_impulse;
        for (std::size_t i = locks(); i < size; ++i) along[i] = Wide{};
        for (std::size_t row = locks(); row < layout.row_count; ++row) {
            along[layout.rows[row].axis] += batch.rows_[row - locks()].impulse;
        }
        return combine(along);
    }

    JPH_INLINE void push(const Impulse& impulse, WideMotion& a, WideMotion& b, SolverBodies& bodies) const {
        apply(impulse, a, b);
        scatter_motions(a, bodies.velocities.data(), batch.slots_a, batch.count);
        scatter_motions(b, bodies.velocities.data(), batch.slots_b, batch.count);
    }

    void warm_start(SolverBodies& bodies) const {
        WideMotion a = gather_motions(bodies.velocities.data(), batch.slots_a);
        WideMotion b = gather_motions(bodies.velocities.data(), batch.slots_b);
        push(total_impulse(), a, b, bodies);
    }

    [[nodiscard]] JPH_INLINE Wide largest_error(std::size_t axis) const {
        return turns(axis) ? splat(largest_turn) : max(batch.reach_, splat(0.25F));
    }

    [[nodiscard]] JPH_INLINE Wide bounded_error(std::size_t axis, Wide error) const {
        return clamp(error, -largest_error(axis), largest_error(axis));
    }

    /// A joint tears at the largest error, and stays torn until it is all but closed.
    void find_torn() const {
        WideMask torn{};
        for (std::size_t i = 0; i < locks(); ++i) {
            const Wide error = abs(axes[i].value - axes[i].low);
            // A lock that was dropped from the sweep can move nothing.
            torn |= (error > largest_error(i) * select(batch.torn_, splat(2e-5F), splat(1))) & (at(i, i) < 0);
        }
        batch.torn_ = torn;
    }

    /// With displacements in place of velocities. It closes the torn joints, or else keeps all from opening.
    void displace(SolverBodies& bodies, bool mends) const {
        WideMotion a = gather_motions(bodies.velocities.data(), batch.slots_a);
        WideMotion b = gather_motions(bodies.velocities.data(), batch.slots_b);
        const Impulse moved = relative_velocity(a, b);
        PerAxis errors{};
        PerAxis changes{};
        for (std::size_t i = 0; i < locks(); ++i) {
            errors[i] = speed_of(i, moved);
            if (mends) errors[i] += bounded_error(i, axes[i].value - axes[i].low);
        }
        for (std::size_t i = 0; i < locks(); ++i) {
            for (std::size_t j = 0; j < locks(); ++j) changes[i] += at(i, j) * errors[j];
            if (!mends) continue;
            changes[i] = select(batch.torn_, changes[i], Wide{});
            axes[i].lock_impulse = select(batch.torn_, Wide{}, axes[i].lock_impulse);
        }
        push(combine(changes), a, b, bodies);
    }

    /// The accumulated impulse of a hard limit, whose axis would have `free_speed` without it.
    [[nodiscard]] JPH_INLINE Wide limit_impulse(std::size_t i, Wide free_speed, float h, bool pushes) const {
        const Axis& axis = axes[i];
        const Wide below = axis.low - axis.value;
        const Wide above = axis.high - axis.value;
        const float recovery = pushes ? batch.softness_.recovery : 0;
        const Wide slowest = select(below > 0, bounded_error(i, below) * recovery, below) * (1 / h);
        const Wide fastest = select(above < 0, bounded_error(i, above) * recovery, above) * (1 / h);
        const Wide kept =
            pushes ? select((below > 0) | (above < 0), splat(1 - batch.softness_.leak), splat(1)) : splat(1);
        return (clamp(free_speed, slowest, fastest) - free_speed) * kept * inverse_above(axis.inverse_mass, Wide{});
    }

    /// Adds the speed at which each lock is to close.
    JPH_INLINE void add_recovery(PerAxis& speeds, const WideMotion& a, const WideMotion& b, float h) const {
        // A loaded joint closes no faster than this in m/s, plus this share of its error in a second. The speeds of a
        // row of joints add up, and a shallow bridge magnifies them.
        constexpr float least_speed = 0.005F;
        constexpr float least_rate = 1.5F;
        // m/s^2 or rad/s^2, under which a load is little more than that of its own bodies.
        constexpr float light_load = 1000;
        const bool is_loaded = h < usual_substep / 3;
        Impulse yielding{};
        Wide curving{};
        if (is_loaded) {
            PerAxis along{};
            for (std::size_t i = 0; i < locks(); ++i) along[i] = axes[i].lock_impulse * batch.softness_.give;
            yielding = respond(combine(along));
            // A substep moves the anchors along tangents, which opens the joint at up to this speed for each metre.
            curving = (dot(a.angular, a.angular) + dot(b.angular, b.angular)) * h;
        }
        for (std::size_t i = 0; i < locks(); ++i) {
            const Wide error = select(batch.torn_, Wide{}, bounded_error(i, axes[i].value - axes[i].low));
            Wide recovery = error * (batch.softness_.recovery / h);
            if (is_loaded) {
                const Wide yield = speed_of(i, yielding);
                const Wide most = least_speed + least_rate * abs(error) + (turns(i) ? curving : curving * batch.reach_);
                const Wide slowed = select(error > 0, min(recovery, most - yield), max(recovery, -most - yield));
                recovery = select(abs(yield) > light_load * h * batch.softness_.give, slowed, recovery);
            }
            speeds[i] += recovery;
        }
    }

    void solve(SolverBodies& bodies, float h, bool pushes) const {
        WideMotion a = gather_motions(bodies.velocities.data(), batch.slots_a);
        WideMotion b = gather_motions(bodies.velocities.data(), batch.slots_b);
        const Impulse velocity = relative_velocity(a, b);
        PerAxis speeds;
        PerAxis changes;
        for (std::size_t i = 0; i < locks(); ++i) speeds[i] = speed_of(i, velocity);
        if (pushes) add_recovery(speeds, a, b, h);
        for (std::size_t i = 0; i < locks(); ++i) {
            Wide change = at(i, 0) * speeds[0];
            for (std::size_t j = 1; j < locks(); ++j) change += at(i, j) * speeds[j];
            changes[i] = pushes ? change - (change + axes[i].lock_impulse) * batch.softness_.leak : change;
        }

        for (std::size_t j = locks(); j < size; ++j) {
            Wide speed = speed_of(j, velocity);
            const Wide* coupling = &batch.coupling_[(j - locks()) * locks()];
            for (std::size_t i = 0; i < locks(); ++i) speed += coupling[i] * changes[i];
            speeds[j] = speed;
            changes[j] = Wide{};
        }
        for (std::size_t number = locks(); number < layout.row_count; ++number) {
            Row& row = batch.rows_[number - locks()];
            const std::size_t i = layout.rows[number].axis;
            const Wide inverse_mass = axes[i].inverse_mass;
            const Wide free_speed = speeds[i] - inverse_mass * row.impulse;
            const Wide impulse = layout.rows[number].role == Role::HardLimit
                                     ? limit_impulse(i, free_speed, h, pushes)
                                     : select(inverse_mass > 0,
                                              clamp((row.speed - free_speed) / (inverse_mass + row.softness),
                                                    row.least_impulse, row.most_impulse),
                                              Wide{});
            const Wide change = impulse - row.impulse;
            row.impulse = impulse;
            changes[i] += change;
            for (std::size_t j = locks(); j < size; ++j) speeds[j] += at(i, j) * change;
        }
        for (std::size_t i = 0; i < locks(); ++i) {
            for (std::size_t j = locks(); j < size; ++j) changes[i] -= matrix[i * size + j] * changes[j];
            axes[i].lock_impulse += changes[i];
        }
        push(combine(changes), a, b, bodies);
    }
};

} // namespace sinew::substep
