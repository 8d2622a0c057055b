#include "joint_batch.hpp"

#include "joint_kernel.hpp"

namespace sinew::substep {
namespace {

using Role = JointLayout::Role;

/// An axis with no sign never goes below 0, and passing through 0 is not reaching a limit.
float lower_end(const AxisControl& control) {
    return control.axis > JointAxis::TurnZ && control.limit->min <= 0 ? -infinity : control.limit->min;
}

/// Any row as a motor.
Motor drive_of(const AxisControl& control, Role role) {
    if (role == Role::Motor) return *control.motor;
    if (role == Role::SoftLimit) return {.stiffness = control.limit->stiffness, .damping = control.limit->damping};
    return {control.spring->rest,    0,        control.spring->stiffness,
            control.spring->damping, infinity, control.spring->mode};
}

} // namespace

template <class Work>
JPH_INLINE void JointBatch::with_kernel(const Work& work) const {
    // The kernels only read a batch through the members that a const caller uses.
    auto& batch = const_cast<JointBatch&>(*this);
    if (!layout_->anchors_meet) return work(Kernel<false, 0>{batch});
    return layout_->lock_count == 3 ? work(Kernel<true, 3>{batch}) : work(Kernel<true, 0>{batch});
}

std::size_t JointBatch::room_for(const JointLayout& layout) {
    return (layout.axis_count * sizeof(Axis) + (layout.row_count - layout.lock_count) * sizeof(Row)) / sizeof(Wide) +
           layout.axis_count * layout.axis_count + layout.lock_count * (layout.axis_count - layout.lock_count);
}

void JointBatch::prepare(const BodyTable& table, const SolverBodies& bodies, Wide* room, float h, float dt) {
    const JointLayout& layout = *(layout_ = joints[0]->layout);
    axes_ = reinterpret_cast<Axis*>(room);
    rows_ = reinterpret_cast<Row*>(axes_ + layout.axis_count);
    matrix_ = reinterpret_cast<Wide*>(rows_ + (layout.row_count - layout.lock_count));
    coupling_ = matrix_ + layout.axis_count * layout.axis_count;

    Lanes<Quad> anchors_a;
    Lanes<Quad> anchors_b;
    Lanes<Quad> apart;
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
        const backend::Joint& joint = joints[lane]->joint;
        const BodyRecord& a = table.or_world(joint.a);
        const BodyRecord& b = table.or_world(joint.b);
        anchors_a[lane] = Quad(to_jolt(joint.frames.a.position) - Vec3(a.center), joints[lane]->memory.state.twist);
        anchors_b[lane] = to_jolt(joint.frames.b.position) - Vec3(b.center);
        apart[lane] = Quad(Vec3(b.body->GetCenterOfMassPosition() - a.body->GetCenterOfMassPosition()),
                           std::min(a.is_dynamic ? a.reach : infinity, b.is_dynamic ? b.reach : infinity));
    }
    const auto all_of = [](const Lanes<Quad>& quads) {
        return gather([&](std::size_t lane) -> const Quad& { return quads[lane]; });
    };
    const WideQuad anchor_a = all_of(anchors_a);
    const WideQuad between = all_of(apart);
    a_.anchor = anchor_a.xyz;
    b_.anchor = all_of(anchors_b).xyz;
    a_.frame = gather([&](std::size_t lane) { return Quad(to_jolt(joints[lane]->joint.frames.a.rotation)); });
    b_.frame = gather([&](std::size_t lane) { return Quad(to_jolt(joints[lane]->joint.frames.b.rotation)); });
    twist_ = anchor_a.w;
    early_ = fill([&](std::size_t lane) { return joints[lane]->is_limb ? dt - h : 0.0F; });
    apart_ = between.xyz;
    reach_ = max(between.w, splat(least_joint_reach));
    impulse_sum_ = angular_impulse_sum_ = Wide3{};
    softness_ = joint_stiffness(h).softness();
    load_rows(h);
    with_kernel([&](const auto& kernel) { kernel.build(bodies); });
    torn_ = WideMask{};
    with_kernel([&](const auto& kernel) { kernel.find_torn(); });
    begin_rows(h);
}

void JointBatch::begin_rows(float h) {
    for (std::size_t i = layout_->lock_count; i < layout_->axis_count; ++i) axes_[i].first_value = axes_[i].value;
    aim_rows(h);
}

void JointBatch::mend(SolverBodies& bodies) {
    if (is_torn()) with_kernel([&](const auto& kernel) { kernel.displace(bodies, true); });
}

void JointBatch::hold(SolverBodies& bodies) const {
    with_kernel([&](const auto& kernel) { kernel.displace(bodies, false); });
}

void JointBatch::measure_again(const SolverBodies& bodies) {
    with_kernel([&](const auto& kernel) {
        kernel.build(bodies);
        kernel.find_torn();
    });
}

void JointBatch::load_rows(float h) {
    const JointLayout& layout = *layout_;
    const auto control = [&](std::size_t lane, std::size_t axis) -> const AxisControl& {
        return joints[lane]->joint.controls[layout.axes[axis].control];
    };
    const auto impulse = [&](std::size_t row) {
        return fill([&](std::size_t lane) { return joints[lane]->memory.forces[row]; }) * h;
    };
    for (std::size_t i = 0; i < layout.axis_count; ++i) {
        Axis& axis = axes_[i];
        axis.lock_impulse = i < layout.lock_count ? impulse(i) : Wide{};
        if (layout.anchors_meet && i < 3) {
            axis.low = Wide{};
            continue;
        }
        const WideQuad range = gather([&](std::size_t lane) {
            const AxisControl& its = control(lane, i);
            if (!its.limit) return Quad(Vec3(-infinity, infinity, infinity));
            const Limit& limit = *its.limit;
            // As the model has it: with no gap to speak of between the ends, a turn could slip from one to the other.
            const float middle = limit.max - limit.min < 5.9F ? (limit.min + limit.max) / 2 : infinity;
            if (limit.stiffness != infinity) return Quad(Vec3(-infinity, infinity, middle));
            return Quad(Vec3(i < layout.lock_count ? limit.min : lower_end(its), limit.max, middle));
        });
        axis.low = range.xyz.x;
        axis.high = range.xyz.y;
        axis.middle = range.xyz.z;
    }
    for (std::size_t number = layout.lock_count; number < layout.row_count; ++number) {
        Row& row = rows_[number - layout.lock_count];
        const Role role = layout.rows[number].role;
        row.impulse = impulse(number);
        if (role == Role::HardLimit) continue;
        Lanes<Quad> targets;
        Lanes<Quad> strengths;
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            const AxisControl& its = control(lane, layout.rows[number].axis);
            const Motor drive = drive_of(its, role);
            const bool is_range = role == Role::SoftLimit;
            targets[lane] = Vec3(is_range ? lower_end(its) : drive.target_position,
                                 is_range ? its.limit->max : drive.target_position, drive.target_velocity);
            strengths[lane] = Vec4(drive.stiffness, drive.damping, drive.max_force * h,
                                   drive.mode == DriveMode::Acceleration ? 1 : 0);
        }
        const Wide3 target = gather([&](std::size_t lane) -> const Quad& { return targets[lane]; }).xyz;
        const WideQuad strength = gather([&](std::size_t lane) -> const Quad& { return strengths[lane]; });
        row.low = target.x;
        row.high = target.y;
        row.target_speed = target.z;
        row.stiffness = strength.xyz.x;
        row.damping = strength.xyz.y;
        row.strength = strength.xyz.z;
        row.by_acceleration = strength.w > 0;
    }
}

/// A spring and damper, stepped implicitly. For stiffness k, damping c, error C and substep h, the target speed is
/// (c * speed - k * C) / (c + k * h) and the softness 1 / (h * (c + k * h)).
void JointBatch::aim_rows(float h) {
    constexpr float whole_turn = 2 * JPH::JPH_PI;
    const JointLayout& layout = *layout_;
    for (std::size_t number = layout.lock_count; number < layout.row_count; ++number) {
        const Role role = layout.rows[number].role;
        if (role == Role::HardLimit) return;
        Row& row = rows_[number - layout.lock_count];
        const Axis& axis = axes_[layout.rows[number].axis];
        Wide error = axis.value - clamp(axis.value, row.low, row.high) + row.target_speed * early_;
        if (layout.turns_freely && is_angular(layout.axes[layout.rows[number].axis].measured)) {
            error -= whole_turn * round(error * (1 / whole_turn));
        }
        // For each unit of the mass that it moves.
        const Wide scale = select(row.by_acceleration, splat(1), axis.inverse_mass);
        const WideMask holds_speed = row.damping == infinity;
        Wide stiffness = row.stiffness * scale;
        Wide damping = select(holds_speed, Wide{}, row.damping) * scale;
        // One pass cannot keep a spring stable that is stiffer than a lock, nor one near that without a lock's damping.
        const Wide phase = stiffness * joint_stiffness(h).deflection(1);
        row.too_stiff = (phase > 1) | holds_speed;
        const Wide softened = select(phase > 1, 1.0F / phase, splat(1));
        stiffness *= softened;
        damping = max(damping * softened, stiffness * min(phase, splat(1)) * (h / softness_.recovery - h));
        const Wide resistance = damping + stiffness * h;
        const WideMask acts = (resistance * h > 1e-20F) | holds_speed;
        // Pushing on into a hard limit would only wind up two impulses that cancel.
        const auto allowed = [&](Wide room, WideMask is_beyond) {
            return select(is_beyond, room * softness_.recovery, room) * (1 / h);
        };
        const Wide held_speed = clamp(row.target_speed, allowed(axis.low - axis.value, axis.value < axis.low),
                                      allowed(axis.high - axis.value, axis.value > axis.high));
        row.speed = select(holds_speed, held_speed,
                           select(acts, (damping * row.target_speed - stiffness * error) / resistance, Wide{}));
        row.softness = select(holds_speed | ~acts, Wide{}, axis.inverse_mass / (resistance * h));
        const Wide strength = select(acts, row.strength, Wide{});
        const WideMask one_sided = row.low < row.high;
        row.least_impulse = select(one_sided & (error <= 0), Wide{}, -strength);
        row.most_impulse = select(one_sided & (error >= 0), Wide{}, strength);
        row.impulse = clamp(row.impulse, row.least_impulse, row.most_impulse);
    }
}

void JointBatch::run(Pass pass, SolverBodies& bodies, float h) {
    with_kernel([&](const auto& kernel) {
        if (pass == Pass::WarmStart) return kernel.warm_start(bodies);
        if (pass == Pass::Push) return kernel.solve(bodies, h, true);
        // The bodies have moved. The drives keep the aim with which they began the substep until it has ended.
        kernel.build(bodies);
        kernel.solve(bodies, h, false);
        const auto impulse = kernel.total_impulse();
        impulse_sum_ += impulse.linear;
        angular_impulse_sum_ += impulse.angular;
        early_ = max(early_ - h, Wide{});
        aim_rows(h);
    });
}

void JointBatch::finish(float h, float dt, float resting_drift) const {
    const JointLayout& layout = *layout_;
    std::array<Wide, joint_axis_count> rigid;       // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::array<WideMask, joint_axis_count> is_held; // NOLINT(cppcoreguidelines-pro-type-member-init)
    WideMask drives_on{};
    Wide drift{};
    const auto keep = [&](std::size_t row, Wide impulse) {
        const Wide force = without_dust(impulse * (1 / h));
        for (std::size_t lane = 0; lane < count; ++lane) joints[lane]->memory.forces[row] = force[lane];
    };
    for (std::size_t i = 0; i < layout.axis_count; ++i) {
        rigid[i] = axes_[i].lock_impulse;
        is_held[i] = i < layout.lock_count ? ~WideMask{} : WideMask{};
        if (i < layout.lock_count) keep(i, rigid[i]);
    }
    for (std::size_t number = layout.lock_count; number < layout.row_count; ++number) {
        const Row& row = rows_[number - layout.lock_count];
        const auto [role, axis] = layout.rows[number];
        keep(number, row.impulse);
        rigid[axis] += row.impulse;
        is_held[axis] |= role == Role::HardLimit ? row.impulse != 0 : row.too_stiff & (abs(row.impulse) < row.strength);
        if (role == Role::HardLimit) continue;
        const Wide moved = axes_[axis].value - axes_[axis].first_value;
        drift += select((row.stiffness > 0) & (row.impulse != 0),
                        is_angular(layout.axes[axis].measured) ? moved * max(reach_, splat(0.1F)) : moved, Wide{});
        if (role != Role::Motor) continue;
        const Wide room =
            select(row.target_speed > 0, axes_[axis].high - axes_[axis].value, axes_[axis].value - axes_[axis].low);
        drives_on |= (row.stiffness == 0) & (row.strength > 0) & (abs(row.target_speed) > 1e-4F) & (room > 1e-4F);
    }

    // A row gives way by the acceleration that its joint's forces alone would cause, over its squared frequency.
    Wide strain{};
    with_kernel([&](const auto& kernel) {
        const auto response = kernel.respond(kernel.combine(rigid));
        for (std::size_t i = 0; i < layout.axis_count; ++i) {
            const Wide allowed = kernel.turns(i) ? splat(i < layout.lock_count ? allowed_bend : allowed_overturn)
                                                 : min(reach_ * allowed_stretch, splat(widest_allowed_gap));
            strain = max(strain, select(is_held[i], abs(kernel.speed_of(i, response)) / allowed, Wide{}));
        }
    });
    strain *= 1 / h;

    const Wide3 force = impulse_sum_ * (1 / dt);
    const Wide3 torque = angular_impulse_sum_ * (1 / dt);
    const Wide force_size = length(force);
    const Wide torque_size = length(torque);
    for (std::size_t lane = 0; lane < count; ++lane) {
        JointRecord& record = *joints[lane];
        JointMemory& memory = record.memory;
        // Adding 0 clears the sign of a zero, which may depend on what else was in the batch.
        const auto of_lane = [&](const Wide3& v) { return glm::vec3(v.x[lane], v.y[lane], v.z[lane]) + 0.0F; };
        memory.state.twist = twist_[lane] + 0.0F;
        memory.strain = strain[lane];
        record.drives_on = drives_on[lane] != 0;
        memory.drift += drift[lane];
        if (!(std::abs(memory.drift) <= resting_drift)) {
            memory.drift = 0;
            record.stirs = true;
        }
        if (!record.overloaded) {
            memory.state.load = {of_lane(force), of_lane(torque)};
            record.overloaded =
                force_size[lane] > record.joint.break_force || torque_size[lane] > record.joint.break_torque;
        }
        // Its bodies are stopped for that, and it must not pass the fault on when they are set going again.
        if (!std::isfinite(force_size[lane] + torque_size[lane] + twist_[lane] + strain[lane])) memory = {};
    }
}

} // namespace sinew::substep
