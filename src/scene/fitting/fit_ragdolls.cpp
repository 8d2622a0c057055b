#include <sinew/rig.hpp>

#include "anatomy.hpp"
#include "bodies/body_checks.hpp"
#include "checks.hpp"
#include "fit_figures.hpp"
#include "maths.hpp"
#include "part_bodies.hpp"
#include "part_joints.hpp"
#include "part_masses.hpp"
#include "part_shapes.hpp"
#include "plausibility.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sinew {
namespace fitting {
namespace {

const BoneOverride& override_of(const Overrides& overrides, NodeIndex node) {
    static const BoneOverride none;
    const auto found = overrides.find(node);
    return found == overrides.end() ? none : found->second;
}

/// One for each segment, in their order.
std::vector<RagdollPart> jointed_parts(const Anatomy& anatomy, const Overrides& overrides) {
    const std::vector<Bone>& bones = anatomy.figure().bones;
    const std::span<const Segment> segments = anatomy.segments();
    const MaterialRef material = ragdoll_material();
    std::vector<RagdollPart> parts;
    for (const Segment& segment : segments) {
        parts.push_back({.node = bones[segment.bone].node, .body = {.material = material}});
    }
    const auto owners = anatomy.owners(parts);
    for (std::size_t i = 1; i < parts.size(); ++i) {
        const BoneIndex bone = segments[i].bone;
        parts[i].parent = owners[*bones[bone].parent];
        const BoneIndex parent = segments[*parts[i].parent].bone;
        parts[i].joint = with_limits(anatomy.joint(parent, bone), override_of(overrides, parts[i].node),
                                     segments[i].direction, bones[parent].pose, bones[bone].pose);
    }
    return parts;
}

/// A limp joint's friction is by default sized by all that hangs from it. Against twisting, that would keep a loop of a
/// legless body standing on edge, so there it is sized by the one link: a share of its weight, times its thickness.
void loosen_twists(std::span<RagdollPart> parts, const Anatomy& anatomy, double volume) {
    if (!anatomy.plan().pairs.empty()) return;
    const auto thickness = static_cast<float>(std::sqrt(volume / anatomy.figure().size));
    for (std::size_t i = 1; i < parts.size(); ++i) {
        RagdollPart& part = parts[i];
        if (anatomy.segments()[i].kind != SegmentKind::Tail || part.joint.type != JointType::ConeTwist) continue;
        AxisControl& twist = part.joint.controls.front();
        if (twist.limit->min == twist.limit->max) continue;
        // A file cannot hold an infinite damping.
        twist.motor = Motor{.damping = largest_value, .max_force = 0.2F * 9.81F * *part.body.mass * thickness};
    }
}

/// The same tree, from another of its parts. Those on the way to it come first, and hang the other way round.
std::vector<RagdollPart> rooted_at(std::span<const RagdollPart> parts, std::uint32_t hips) {
    std::vector<std::optional<std::uint32_t>> places(parts.size());
    std::vector<RagdollPart> result;
    RagdollJoint joint;
    for (std::optional<std::uint32_t> old = hips, before; old; old = parts[*old].parent) {
        RagdollPart& part = result.emplace_back(parts[*old]);
        part.parent = before;
        std::swap(part.joint, joint);
        swap_ends(joint);
        before = places[*old] = static_cast<std::uint32_t>(result.size() - 1);
    }
    for (std::size_t old = 0; old < parts.size(); ++old) {
        if (places[old]) continue;
        places[old] = static_cast<std::uint32_t>(result.size());
        result.emplace_back(parts[old]).parent = places[*parts[old].parent];
    }
    return result;
}

Result<> check_parts(std::span<const RagdollPart> parts, const SceneDesc& scene) {
    for (const RagdollPart& part : parts) {
        const std::string label = node_label(scene.nodes, part.node);
        if (std::ranges::any_of(scene.bodies, [&](const auto& b) { return b.node == part.node && !b.body.trigger; })) {
            return bad_argument("{} has a body of its own, so it cannot be part of a fitted ragdoll; remove that body, "
                                "or join the bones' bodies into a ragdoll",
                                label);
        }
        if (const Result<> usable = check_body(part.body); !usable) return within(label, usable.error());
    }
    return {};
}

/// Why the override of that node does less than it says, or nothing.
std::string_view obstacle_to(const BoneOverride& given, NodeIndex node, const SkinnedFigure& figure) {
    const std::optional<BoneIndex> bone = figure.bone_at(node);
    if (!bone) return wants_part(given) == true ? "it moves no skin, so it cannot be a part" : "";
    if (*bone != 0) return "";
    if (wants_part(given) == false) return "the rest of the body hangs from it, so it stays a part";
    return has_limits(given) ? "the rest of the body hangs from it, so it has no joint to limit" : "";
}

Result<RagdollDesc> fit(const Anatomy& anatomy, const SceneDesc& scene, const FitOptions& options,
                        const Overrides& overrides, std::vector<std::string>& warnings) {
    const SkinnedFigure& figure = anatomy.figure();
    std::vector<RagdollPart> parts = jointed_parts(anatomy, overrides);
    const std::vector<double> volumes = give_shapes(parts, anatomy, overrides, options.props);
    std::vector<PartBulk> bulks;
    bulks.reserve(parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i) {
        bulks.push_back(
            {anatomy.segments()[i].kind, parts[i].parent, volumes[i], override_of(overrides, parts[i].node).mass});
    }
    const Result<std::vector<float>> masses = share_mass(bulks, options.mass);
    if (!masses) return within(text("the figure {:?}", figure.name), masses.error());
    for (std::size_t i = 0; i < parts.size(); ++i) parts[i].body.mass = (*masses)[i];
    SINEW_TRY(check_parts(parts, scene));

    const auto sum = [](const auto& values) { return std::accumulate(values.begin(), values.end(), 0.0); };
    loosen_twists(parts, anatomy, sum(volumes));
    if (auto doubt = doubt_about(anatomy, sum(*masses), sum(volumes), options.mass.has_value()))
        warnings.push_back(std::move(*doubt));
    for (const NodeIndex node : figure.joints) {
        const std::string_view obstacle = obstacle_to(override_of(overrides, node), node, figure);
        if (!obstacle.empty())
            warnings.push_back(text("the override of {}: {}", node_label(scene.nodes, node), obstacle));
    }

    const std::uint32_t hips = anatomy.hips();
    RagdollDesc ragdoll{.parts = rooted_at(parts, hips), .self_collision = options.self_collision};
    anatomy.complete(ragdoll, figure.bones[anatomy.segments()[hips].bone].pose.rotation);
    return ragdoll;
}

/// As a rope or a banner is, which its author made of bodies and joints.
bool is_simulated(const Anatomy& anatomy, const SceneDesc& scene) {
    std::vector<RagdollPart> bodies;
    for (const auto& [node, body] : scene.bodies) {
        if (node && !body.trigger && body.motion == MotionType::Dynamic) bodies.push_back({.node = *node});
    }
    return anatomy.is_mostly_moved_by(bodies);
}

} // namespace

Result<std::vector<RagdollDesc>> fit_figures(const SceneDesc& scene, const FitOptions& options,
                                             std::span<const NodeIndex> bones, std::vector<std::string>& warnings) {
    if (options.mass) SINEW_TRY(check_positive("mass", *options.mass));
    SINEW_TRY(check_enum("self_collision", options.self_collision, SelfCollision::Distant));
    SINEW_LET(hierarchy, Hierarchy::create(scene.nodes, scene.scale));
    SINEW_LET(figures, figures_of(scene, hierarchy));
    SINEW_LET(overrides, resolve_overrides(scene, figures));
    std::vector<RagdollDesc> ragdolls;
    for (SkinnedFigure& figure : figures) {
        const auto is_own = [&](NodeIndex node) { return std::ranges::binary_search(figure.joints, node); };
        if (!bones.empty() && std::ranges::none_of(bones, is_own)) continue;
        if (figure.has_part_in(scene.ragdolls)) {
            // Those with a node may be the file's, which a ragdoll that was fitted as it loaded has heeded.
            for (const BoneOverride& given : scene.rigging.overrides) {
                const auto is_named = [&](NodeIndex node) { return scene.nodes[node].name == given.bone; };
                if (given.node || std::ranges::none_of(figure.joints, is_named)) continue;
                warnings.push_back(text("the override of {:?} is ignored, as the figure {:?} has a ragdoll already",
                                        given.bone, figure.name));
            }
            continue;
        }
        Anatomy anatomy(std::move(figure), scene);
        if (is_simulated(anatomy, scene)) continue;
        anatomy.adapt(overrides, options.props);
        SINEW_LET(ragdoll, fit(anatomy, scene, options, overrides, warnings));
        ragdolls.push_back(std::move(ragdoll));
    }
    return ragdolls;
}

} // namespace fitting

Result<std::vector<RagdollDesc>> fit_ragdolls(const SceneDesc& scene, const FitOptions& options) {
    std::vector<std::string> unheard;
    return fit_ragdolls(scene, options, unheard);
}

Result<std::vector<RagdollDesc>> fit_ragdolls(const SceneDesc& scene, const FitOptions& options,
                                              std::vector<std::string>& warnings) {
    return named("fit_ragdolls", fitting::fit_figures(scene, options, {}, warnings));
}

} // namespace sinew
