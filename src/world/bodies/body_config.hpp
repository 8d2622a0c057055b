#pragma once

#include "encoding/byte_writer.hpp"
#include "memory/boxed.hpp"

#include <sinew/body.hpp>

#include <tuple>

namespace sinew {

/// The part of a BodyDesc that only the user changes.
struct BodyConfig {
    Shape shape{};
    MaterialRef material{};
    std::uint64_t user_data = 0;
    std::optional<float> mass{};
    Boxed<glm::vec3> center_of_mass{};
    Boxed<Inertia> inertia{};
    std::optional<Layer> layer{};
    float linear_damping = 0;
    float angular_damping = 0;
    float gravity_factor = 1;
    AxisLocks locks{};
    MotionType motion = MotionType::Dynamic;
    bool continuous = false;
    bool gyroscopic = true;
    bool can_sleep = true;
    bool trigger = false;
    bool persist_events = false;

    friend bool operator==(const BodyConfig&, const BodyConfig&) = default;
};

/// The members that a BodyConfig and a BodyDesc share.
auto config_members(auto& b) {
    return std::tie(b.shape, b.material, b.user_data, b.mass, b.center_of_mass, b.inertia, b.layer, b.linear_damping,
                    b.angular_damping, b.gravity_factor, b.locks, b.motion, b.continuous, b.gyroscopic, b.can_sleep,
                    b.trigger, b.persist_events);
}

void fields(auto& archive, Is<BodyConfig> auto& config) {
    std::apply(archive, config_members(config));
}

inline BodyConfig config_of(const BodyDesc& desc) {
    BodyConfig config;
    config_members(config) = config_members(desc);
    return config;
}

inline BodyDesc desc_of(const BodyConfig& config, const BodyState& state) {
    BodyDesc desc{.position = state.pose.position,
                  .rotation = state.pose.rotation,
                  .linear_velocity = state.linear_velocity,
                  .angular_velocity = state.angular_velocity,
                  .asleep = state.asleep};
    config_members(desc) = config_members(config);
    return desc;
}

} // namespace sinew
