#pragma once

#include "rig.hpp"

#include <map>

// Which bone is which part of a human body, in the words of VRM 1.

namespace sinew::retargeting {

struct Side {
    std::string_view name;
    int sign;

    /// Such as "leftUpperArm".
    [[nodiscard]] std::string operator()(std::string_view part) const { return std::string(name).append(part); }
};

inline constexpr std::array sides{Side{"left", 1}, Side{"right", -1}};

/// The upper bone, the lower bone and the end.
using LimbParts = std::array<std::string_view, 3>;
inline constexpr LimbParts arm_parts{"UpperArm", "LowerArm", "Hand"};
inline constexpr LimbParts leg_parts{"UpperLeg", "LowerLeg", "Foot"};
inline constexpr std::array finger_parts{
    LimbParts{"ThumbMetacarpal", "ThumbProximal", "ThumbDistal"},
    LimbParts{"IndexProximal", "IndexIntermediate", "IndexDistal"},
    LimbParts{"MiddleProximal", "MiddleIntermediate", "MiddleDistal"},
    LimbParts{"RingProximal", "RingIntermediate", "RingDistal"},
    LimbParts{"LittleProximal", "LittleIntermediate", "LittleDistal"},
};

/// A bone has at most one role.
class Roles {
public:
    [[nodiscard]] Bone operator[](std::string_view role) const {
        const auto found = bones_.find(role);
        return found != bones_.end() ? Bone(found->second) : std::nullopt;
    }
    /// Takes the bone from any other role.
    void set(std::string role, Bone bone) {
        std::erase_if(bones_, [&](const auto& entry) { return entry.first == role || entry.second == bone; });
        if (bone) bones_.emplace(std::move(role), *bone);
    }
    /// Unless the role is filled, or the bone has another.
    void offer(std::string role, Bone bone) {
        if (bone && !role_of(*bone)) bones_.emplace(std::move(role), *bone);
    }
    [[nodiscard]] std::optional<std::string> role_of(NodeIndex bone) const {
        for (const auto& [role, node] : bones_) {
            if (node == bone) return role;
        }
        return std::nullopt;
    }
    [[nodiscard]] auto begin() const { return bones_.begin(); }
    [[nodiscard]] auto end() const { return bones_.end(); }

private:
    std::map<std::string, NodeIndex, std::less<>> bones_;
};

/// In the styles of Mixamo, Rigify, Unreal, VRM and their like.
Roles roles_by_name(const Rig& rig);
/// Whether it is from Rigify, where only the bones that start with DEF are the body, and controls have the plain names.
bool has_layers(const Rig& rig);
/// Whether the name is that of a control, a twist bone or a mere end.
bool is_helper(const RigNode& bone);

/// The arms and legs, as far as the tree of bones shows them.
Roles limbs_by_shape(const Rig& rig);
/// Offers the chains of bones on that hand.
void add_fingers_by_shape(const Rig& rig, Side side, Roles& roles);
/// The sum of the ways from each ankle to the middle of its foot. It may be 0.
glm::dvec3 toe_direction(const Rig& rig, const Roles& roles);

} // namespace sinew::retargeting
