#pragma once

#include "container/json_view.hpp"

#include <sinew/rig.hpp>

// The custom properties of one bone: `physics` or `collider`, and `constraint`.

namespace sinew::gltf {

/// Where a bone lies in its own frame. glTF keeps no length or direction for it.
struct BoneLine {
    glm::vec3 direction{0, 1, 0};
    float length = 0; ///< Metres, or 0 for a bone with nothing below it.
};

/// The object that gives the node a shape, or an empty place. Other programs may use the same keys for other things.
JsonView find_collider(const JsonView& node, Warnings& warnings);
/// A `collider` or `physics` that gives a mass and says nothing of a shape, or an empty place.
JsonView find_mass(const JsonView& node);
/// An empty place if there is none.
JsonView find_constraint(const JsonView& node);

/// The bits of `collision_group`, or 0.
std::uint32_t read_group(const JsonView& collider);

/// `scale` is the metres in a file unit, and `groups` are all that the file uses.
BodyDesc read_part_body(const JsonView& collider, const BoneLine& line, float scale,
                        std::span<const std::uint32_t> groups, Warnings& warnings);

struct JointPlace {
    Pose parent;
    Pose own;
    glm::vec3 direction; ///< Of the bone, in its frame.
    glm::vec3 mirror;    ///< The signs of the bone's scale.
};

/// Empty if the constraint names no type.
std::optional<RagdollJoint> read_part_joint(const JsonView& constraint, const JointPlace& place, Warnings& warnings);

// The same properties as an override, which takes from fitting whatever they leave out.

/// Whether the constraint asks for a joint or a limit.
bool sets_limits(const JsonView& constraint);
void read_given_body(BoneOverride& given, const JsonView& collider, const BoneLine& line, float scale,
                     std::span<const std::uint32_t> groups, Warnings& warnings);
/// `mirror` is as in JointPlace.
void read_given_limits(BoneOverride& given, const JsonView& constraint, glm::vec3 mirror, Warnings& warnings);

} // namespace sinew::gltf
