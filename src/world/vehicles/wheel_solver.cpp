#include "maths.hpp"
#include "vehicle_step.hpp"

#include <algorithm>

// Suspension, tyres, brakes and differentials, by projected Gauss-Seidel over the chassis and its shafts. Every force
// is implicit in the velocities at the end of the tick, so no stiffness or tick length makes it unstable.

namespace sinew {
namespace {

constexpr int sweeps = 6;
/// m/s. Slip is a speed over the wheel's own, which counts as at least this.
constexpr float least_slip_reference = 0.5F;
/// Friction has gone from static to dynamic once the slip is that many times the peak's.
constexpr float sliding_slip = 5;
/// A wheel that is beyond its stop gets back by that share in a tick, but at no more than that many m/s.
constexpr float recovery_share = 0.2F;
constexpr float recovery_speed = 1;
/// m/s over which one direction's damping gives way to the other's. A step would make it chatter at rest.
constexpr float damper_knee = 0.1F;
/// Keeps the divisions finite for a chassis that cannot move along an axis.
constexpr float least_response = 1e-12F;

class WheelSolver {
public:
    WheelSolver(VehicleStep& step, std::optional<float> roll_rate)
        : step_(step), desc_(step.model.desc), chassis_(step.chassis), linear_(chassis_.linear),
          angular_(chassis_.angular), inverse_inertia_(chassis_.inverse_inertia) {
        if (roll_rate) prescribe_roll(*roll_rate);
    }

    void run() {
        for (Shaft& shaft : step_.shafts) {
            shaft.inverse_mass = 1 / shaft.mass;
            shaft.speed += shaft.drive * step_.dt * shaft.inverse_mass;
            shaft.brake *= step_.dt;
        }
        std::ranges::fill(step_.locking_impulses, 0.0F);
        load_anti_roll_bars();
        const std::size_t count = step_.rows.size();
        for (std::size_t i = 0; i < count; ++i) {
            if (is_grounded(i)) prepare(i);
        }
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            // To and fro, so that no side is favoured.
            const auto wheel_at = [&](std::size_t i) { return sweep % 2 == 0 ? i : count - 1 - i; };
            for (std::size_t i = 0; i < count; ++i) {
                if (is_grounded(wheel_at(i))) solve_suspension(step_.rows[wheel_at(i)]);
            }
            couple_shafts();
            for (std::size_t i = 0; i < count; ++i) solve_tyre(wheel_at(i));
        }
        for (std::size_t i = 0; i < count; ++i) finish(i);
        if (roll_response_ > 0) {
            const glm::vec3 axis = chassis_.axes[2];
            chassis_.push(glm::vec3(0), axis * (glm::dot(angular_ - chassis_.angular, axis) / roll_response_));
        }
    }

private:
    [[nodiscard]] bool is_grounded(std::size_t wheel) const { return step_.record.wheels[wheel].ground != no_index; }
    [[nodiscard]] Shaft& shaft_of(std::size_t wheel) const { return step_.shafts[step_.model.wheels[wheel].shaft]; }
    [[nodiscard]] float compression(std::size_t wheel) const {
        return std::min(step_.rows[wheel].depth, desc_.wheels[wheel].travel);
    }
    [[nodiscard]] float speed_along(const ContactAxis& axis) const {
        return glm::dot(axis.linear, linear_) + glm::dot(axis.angular, angular_) - axis.ground_speed;
    }
    [[nodiscard]] float start_speed_along(const ContactAxis& axis) const {
        return glm::dot(axis.linear, chassis_.start_linear) + glm::dot(axis.angular, chassis_.start_angular) -
               axis.ground_speed;
    }
    /// As it would be without the axis's own impulse.
    [[nodiscard]] float free_speed_along(const ContactAxis& axis) const {
        return speed_along(axis) - axis.impulse * axis.response;
    }

    void set_impulse(ContactAxis& axis, float impulse) {
        const float change = impulse - std::exchange(axis.impulse, impulse);
        linear_ += axis.linear_response * change;
        angular_ += axis.angular_response * change;
    }

    /// Sets the roll, and takes that freedom out of the inertia: I' = I - (I a)(I a)^T / (a^T I a), for the inverse I.
    void prescribe_roll(float rate) {
        const glm::vec3 axis = chassis_.axes[2];
        const glm::vec3 turn = inverse_inertia_ * axis;
        roll_response_ = glm::dot(axis, turn);
        if (!(roll_response_ > 0)) return;
        angular_ += turn * ((rate - glm::dot(angular_, axis)) / roll_response_);
        for (int column = 0; column < 3; ++column) inverse_inertia_[column] -= turn * (turn[column] / roll_response_);
    }

    void load_anti_roll_bars() {
        for (const AntiRollBar& bar : desc_.anti_roll_bars) {
            const float force = bar.stiffness * (compression(bar.left) - compression(bar.right));
            step_.rows[bar.left].preload += force;
            step_.rows[bar.right].preload -= force;
        }
    }

    /// It starts with the impulse of the last tick's force.
    void prepare_axis(ContactAxis& axis, glm::vec3 direction, glm::vec3 arm, const WheelMotion& wheel) {
        axis.linear = direction;
        axis.angular = glm::cross(arm, direction);
        axis.linear_response = direction * chassis_.free_axes * chassis_.inverse_mass;
        axis.angular_response = inverse_inertia_ * axis.angular;
        axis.response = std::max(
            glm::dot(direction, axis.linear_response) + glm::dot(axis.angular, axis.angular_response), least_response);
        axis.ground_speed = glm::dot(direction, wheel.ground_velocity);
        axis.impulse = 0;
        set_impulse(axis, glm::dot(direction, wheel.force) * step_.dt);
    }

    void prepare(std::size_t index) {
        WheelRow& row = step_.rows[index];
        WheelMotion& wheel = step_.record.wheels[index];
        const glm::vec3 arm = row.point - chassis_.center;
        // The axle is square to the suspension, and so at least 10 degrees from the normal.
        const glm::vec3 forward = glm::normalize(glm::cross(row.axle, wheel.normal));
        prepare_axis(row.normal, wheel.normal, arm, wheel);
        prepare_axis(row.forward, forward, arm, wheel);
        prepare_axis(row.side, glm::cross(wheel.normal, forward), arm, wheel);
        prepare_suspension(index);
        prepare_tyre(row, wheel, wheel.spin * desc_.wheels[index].radius);
        Shaft& shaft = shaft_of(index);
        shaft.speed -= row.forward.impulse * shaft.inverse_mass;
    }

    /// F = k (x + dt x') + c x', where the compression x grows at x' = -speed / squareness.
    void prepare_suspension(std::size_t index) {
        const WheelDesc& desc = desc_.wheels[index];
        WheelRow& row = step_.rows[index];
        const float dt = step_.dt;
        const float rebounding = std::clamp(0.5F + start_speed_along(row.normal) / damper_knee, 0.0F, 1.0F);
        const float damping = desc.compression_damping + (desc.rebound_damping - desc.compression_damping) * rebounding;
        row.spring = (desc.stiffness * compression(index) + row.preload) * dt;
        row.resistance =
            (damping + (desc.stiffness + step_.model.wheels[index].bar_stiffness) * dt) * dt / row.squareness;
        const float beyond = (row.depth - desc.travel) * row.squareness / dt;
        row.least_speed = beyond < 0 ? beyond : std::min(recovery_share * beyond, recovery_speed);
    }

    /// Each slip is measured against that of its curve's peak, and the length of the two says where the tyre is on
    /// both curves. Within the tick the force is linear in the slip, along the secant to that place.
    void prepare_tyre(WheelRow& row, WheelMotion& wheel, float rim_speed) const {
        const glm::vec2 speed(start_speed_along(row.forward), start_speed_along(row.side));
        const float reference = std::max(glm::length(speed), std::abs(rim_speed));
        const glm::vec2 slip = glm::vec2(rim_speed - speed.x, speed.y) / std::max(reference, least_slip_reference);
        wheel.slip_ratio = std::clamp(slip.x, -1.0F, 1.0F);
        wheel.side_slip = std::clamp(slip.y, -1.0F, 1.0F);

        const FrictionCurve& along = step_.model.longitudinal;
        const FrictionCurve& across = step_.model.lateral;
        const glm::vec2 peak_slip(along.peak.x, across.peak.x);
        const float amount = std::max(glm::length(slip / peak_slip), 1e-3F);
        const glm::vec2 place = peak_slip * amount;
        const glm::vec2 share(curve_at(along.points, place.x), curve_at(across.points, place.y));
        const float sliding = std::clamp((amount - 1) / (sliding_slip - 1), 0.0F, 1.0F);
        const float friction =
            std::max(row.static_friction + (row.dynamic_friction - row.static_friction) * sliding, 1e-9F);
        // This vanishes with the wheel's speed, so a tyre at rest does not creep.
        row.creep = place * reference / (share * friction);
        row.friction = friction * (amount > 1 ? share : glm::vec2(along.peak.y, across.peak.y));
    }

    void solve_suspension(WheelRow& row) {
        ContactAxis& axis = row.normal;
        const float speed = free_speed_along(axis);
        const float sprung = (row.spring - row.resistance * speed) / (1 + row.resistance * axis.response);
        const float stopped = axis.response > least_response ? (row.least_speed - speed) / axis.response : 0;
        set_impulse(axis, std::max({0.0F, sprung, stopped}));
    }

    /// Moves the speed of `b` over that of `a` towards `lead`. Each lever turns a shaft's speed into the one compared.
    static void couple(Shaft& a, Shaft& b, glm::vec2 lever, float lead, float most, float& impulse) {
        const glm::vec2 response = lever * glm::vec2(a.inverse_mass, b.inverse_mass);
        const float error = lead - (b.speed * lever.y - a.speed * lever.x);
        const float total = std::clamp(impulse + error / glm::dot(response, lever), -most, most);
        const float change = total - std::exchange(impulse, total);
        a.speed -= response.x * change;
        b.speed += response.y * change;
    }

    void couple_shafts() {
        if (const std::optional<SkidSteering>& tracks = desc_.skid_steering) {
            couple(step_.shafts[0], step_.shafts[1], glm::vec2(1), step_.record.steer * tracks->speed,
                   tracks->force * step_.dt, steering_impulse_);
        }
        for (std::size_t i = 0; i < desc_.differentials.size(); ++i) {
            const auto& [left, right, share, locking_torque] = desc_.differentials[i];
            if (locking_torque == 0 || left == right) continue;
            const glm::vec2 lever(1 / desc_.wheels[left].radius, 1 / desc_.wheels[right].radius);
            couple(step_.shafts[left], step_.shafts[right], lever, 0, locking_torque * step_.dt,
                   step_.locking_impulses[i]);
        }
    }

    /// The tyre and the brake are solved together, as a light wheel between them would pass little on in each sweep.
    void solve_tyre(std::size_t index) {
        WheelRow& row = step_.rows[index];
        Shaft& shaft = shaft_of(index);
        const bool grounded = is_grounded(index);
        const float before = grounded ? row.forward.impulse : 0;
        const float rim = shaft.speed + (before - shaft.brake_impulse) * shaft.inverse_mass;
        const auto braking = [&](float tyre) { return std::clamp(tyre - rim * shaft.mass, -shaft.brake, shaft.brake); };

        glm::vec2 impulse(0);
        if (const float load = grounded ? row.normal.impulse : 0; load > 1e-20F) {
            const glm::vec2 most = row.friction * load;
            const glm::vec2 softness = row.creep / load + glm::vec2(row.forward.response, row.side.response);
            const glm::vec2 speed(free_speed_along(row.forward), free_speed_along(row.side));
            impulse = glm::clamp(-speed / softness, -most, most);
            // That is with the wheel held still. If its brake cannot do that, the wheel turns.
            if (const float brake = braking(impulse.x); std::abs(brake) == shaft.brake) {
                const float turning = (rim + brake * shaft.inverse_mass - speed.x) / (softness.x + shaft.inverse_mass);
                impulse.x = std::clamp(turning, -most.x, most.x);
            }
            const glm::vec2 used = impulse / most;
            if (const float square = glm::dot(used, used); square > 1) impulse /= std::sqrt(square);
        }
        if (grounded) {
            set_impulse(row.forward, impulse.x);
            set_impulse(row.side, impulse.y);
        }
        shaft.brake_impulse = braking(impulse.x);
        const bool held = std::abs(shaft.brake_impulse) < shaft.brake;
        shaft.speed = held ? 0 : rim + (shaft.brake_impulse - impulse.x) * shaft.inverse_mass;
    }

    void finish(std::size_t index) {
        const WheelDesc& desc = desc_.wheels[index];
        const WheelRow& row = step_.rows[index];
        WheelMotion& wheel = step_.record.wheels[index];
        wheel.spin = shaft_of(index).speed / desc.radius;
        wheel.angle += wheel.spin * step_.dt;
        // A remainder is exact, so it has the same bits everywhere.
        if (std::abs(wheel.angle) > pi) wheel.angle = static_cast<float>(std::remainder(wheel.angle, 2 * pi));
        wheel.previous_compression = std::exchange(wheel.compression, 0);
        if (!is_grounded(index)) return;

        // Where the tick will leave it, so that it is drawn on the ground.
        wheel.compression =
            std::clamp(row.depth - speed_along(row.normal) * step_.dt / row.squareness, 0.0F, desc.travel);
        const glm::vec3 impulse = row.normal.linear * row.normal.impulse + row.forward.linear * row.forward.impulse +
                                  row.side.linear * row.side.impulse;
        wheel.force = impulse / step_.dt;
        chassis_.push(impulse, glm::cross(row.point - chassis_.center, impulse));
    }

    VehicleStep& step_;
    const VehicleDesc& desc_;
    Chassis& chassis_;
    glm::vec3 linear_;
    glm::vec3 angular_;
    glm::mat3 inverse_inertia_;
    float roll_response_ = 0; ///< Above 0 while the roll is prescribed.
    float steering_impulse_ = 0;
};

} // namespace

void solve_wheels(VehicleStep& step, std::optional<float> roll_rate) {
    WheelSolver(step, roll_rate).run();
}

} // namespace sinew
