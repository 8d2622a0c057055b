// Generated from schema/ by ./dev generate. Do not edit.
#pragma once

#include "memory/compact.hpp"
#include "records.hpp"

// What the world keeps of a body's description. The backend has its motion.

namespace sinew {

/// The part of a BodyConfig that few bodies have.
struct RareBodyConfig {
    std::optional<float> impact_threshold{};
    glm::vec3 surface_velocity{0};
    glm::vec3 surface_angular_velocity{0};
    glm::vec3 one_way{0};
    bool modify_contacts = false;

    friend bool operator==(const RareBodyConfig&, const RareBodyConfig&) = default;
};

template <>
struct Record<RareBodyConfig> {
    static constexpr std::string_view name = "RareBodyConfig";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(26, "impact_threshold", &RareBodyConfig::impact_threshold);
        visit(27, "surface_velocity", &RareBodyConfig::surface_velocity);
        visit(28, "surface_angular_velocity", &RareBodyConfig::surface_angular_velocity);
        visit(29, "one_way", &RareBodyConfig::one_way);
        visit(30, "modify_contacts", &RareBodyConfig::modify_contacts);
    }
};

/// The part of a BodyDesc that only the user changes.
struct BodyConfig {
    Shape shape{};
    MaterialRef material{};
    std::uint64_t user_data = 0;
    Compact<glm::vec3> center_of_mass{};
    Compact<Inertia> inertia{};
    Compact<RareBodyConfig> rare{};
    Compact<float> mass{};
    float linear_damping = 0;
    float angular_damping = 0;
    float gravity_factor = 1;
    Compact<Layer> layer{};
    AxisLocks locks{};
    MotionType motion = MotionType::Dynamic;
    bool continuous = false;
    bool gyroscopic = true;
    bool can_sleep = true;
    bool trigger = false;
    bool persist_events = false;
    bool enabled = true;
    bool query_only = false;

    friend bool operator==(const BodyConfig&, const BodyConfig&) = default;
};

template <>
struct Record<BodyConfig> {
    static constexpr std::string_view name = "BodyConfig";
    static constexpr std::uint32_t always_hashed = 17;
    static void fields(auto&& visit) {
        visit(1, "shape", &BodyConfig::shape);
        visit(2, "material", &BodyConfig::material);
        visit(3, "user_data", &BodyConfig::user_data);
        visit(4, "mass", &BodyConfig::mass);
        visit(5, "center_of_mass", &BodyConfig::center_of_mass);
        visit(6, "inertia", &BodyConfig::inertia);
        visit(7, "layer", &BodyConfig::layer);
        visit(8, "linear_damping", &BodyConfig::linear_damping);
        visit(9, "angular_damping", &BodyConfig::angular_damping);
        visit(10, "gravity_factor", &BodyConfig::gravity_factor);
        visit(11, "locks", &BodyConfig::locks);
        visit(12, "motion", &BodyConfig::motion);
        visit(13, "continuous", &BodyConfig::continuous);
        visit(14, "gyroscopic", &BodyConfig::gyroscopic);
        visit(15, "can_sleep", &BodyConfig::can_sleep);
        visit(16, "trigger", &BodyConfig::trigger);
        visit(17, "persist_events", &BodyConfig::persist_events);
        visit(23, "enabled", &BodyConfig::enabled);
        visit(24, "query_only", &BodyConfig::query_only);
        visit(26, "rare", &BodyConfig::rare);
    }
};

inline Compact<RareBodyConfig> empty_if_default(const RareBodyConfig& rare) {
    return rare == RareBodyConfig() ? std::nullopt : std::optional(rare);
}

inline RareBodyConfig rare_fields(const BodyConfig& config) {
    return config.rare.get().value_or(RareBodyConfig());
}

inline BodyConfig config_of(const BodyDesc& desc) {
    return {
        .shape = desc.shape,
        .material = desc.material,
        .user_data = desc.user_data,
        .center_of_mass = desc.center_of_mass,
        .inertia = desc.inertia,
        .rare = empty_if_default({
            .impact_threshold = desc.impact_threshold,
            .surface_velocity = desc.surface_velocity,
            .surface_angular_velocity = desc.surface_angular_velocity,
            .one_way = desc.one_way,
            .modify_contacts = desc.modify_contacts,
        }),
        .mass = desc.mass,
        .linear_damping = desc.linear_damping,
        .angular_damping = desc.angular_damping,
        .gravity_factor = desc.gravity_factor,
        .layer = desc.layer,
        .locks = desc.locks,
        .motion = desc.motion,
        .continuous = desc.continuous,
        .gyroscopic = desc.gyroscopic,
        .can_sleep = desc.can_sleep,
        .trigger = desc.trigger,
        .persist_events = desc.persist_events,
        .enabled = desc.enabled,
        .query_only = desc.query_only,
    };
}

inline BodyDesc desc_of(const BodyConfig& config, const BodyState& state) {
    const RareBodyConfig rare = rare_fields(config);
    return {
        .shape = config.shape,
        .motion = config.motion,
        .position = state.pose.position,
        .rotation = state.pose.rotation,
        .linear_velocity = state.linear_velocity,
        .angular_velocity = state.angular_velocity,
        .material = config.material,
        .mass = config.mass,
        .center_of_mass = config.center_of_mass,
        .inertia = config.inertia,
        .linear_damping = config.linear_damping,
        .angular_damping = config.angular_damping,
        .gravity_factor = config.gravity_factor,
        .locks = config.locks,
        .continuous = config.continuous,
        .gyroscopic = config.gyroscopic,
        .can_sleep = config.can_sleep,
        .asleep = state.asleep,
        .trigger = config.trigger,
        .persist_events = config.persist_events,
        .layer = config.layer,
        .user_data = config.user_data,
        .enabled = config.enabled,
        .query_only = config.query_only,
        .impact_threshold = rare.impact_threshold,
        .surface_velocity = rare.surface_velocity,
        .surface_angular_velocity = rare.surface_angular_velocity,
        .one_way = rare.one_way,
        .modify_contacts = rare.modify_contacts,
    };
}

} // namespace sinew
