#pragma once

#include "../body_rows.hpp"

#include <string>
#include <vector>

// What `sinew inspect` says of a scene. Its views live as long as the scene and its description.

namespace sinew::cli {

struct BodyEntry {
    BodyRow row;
    std::vector<std::string_view> shapes; ///< The kind of each part.
    std::optional<glm::vec3> size;        ///< m, along its own axes. Empty if it has no shape, or an unbounded one.
    std::vector<MaterialRef> materials;   ///< Each once.
    bool in_ragdoll;
};

struct JointEntry {
    JointId id;
    NodeIndex node;
    std::string_view name;
    JointDesc desc;
    std::optional<NodeIndex> a; ///< The node of each body, or empty for the world.
    std::optional<NodeIndex> b;
    bool in_ragdoll;
};

struct SkinEntry {
    std::string_view name;
    std::size_t bones;
    std::size_t vertices;
};

struct RagdollEntry {
    std::string_view name;
    std::size_t parts;
    double mass;
};

struct ClipEntry {
    std::string_view name;
    float seconds;
    std::size_t tracks;
};

struct Warning {
    std::string_view kind;
    std::vector<NodeIndex> nodes;
    std::string message;
};

struct Report {
    std::size_t node_count = 0;
    std::size_t force_count = 0;
    std::size_t cue_count = 0;
    std::vector<BodyEntry> bodies; ///< By BodyId::index(), as the scene is new.
    std::vector<Material> materials;
    std::vector<JointEntry> joints;
    std::vector<SkinEntry> skins;
    std::vector<RagdollEntry> ragdolls;
    std::vector<ClipEntry> clips;
    std::vector<Warning> warnings;
};

/// `scene` has just been created from `desc`.
Report list_contents(const SceneDesc& desc, const Scene& scene);
/// Adds to the warnings. It steps the scene, and may throw a Failure.
void find_problems(Report& report, const SceneDesc& desc, Scene& scene);

std::string_view joint_word(JointType type);
std::string_view axis_word(JointAxis axis);
bool is_turn(JointAxis axis);
/// The motors of a ragdoll are the scene's own, and do not count.
bool is_driven(const JointEntry& joint, const AxisControl& control);

std::string report_text(std::string_view file, const Report& report);
std::string report_json(const Report& report);

} // namespace sinew::cli
