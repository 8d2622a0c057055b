#include <sinew/rig.hpp>

#include "anatomy.hpp"
#include "body_checks.hpp"
#include "checks.hpp"
#include "maths.hpp"
#include "part_shapes.hpp"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace fitting {
namespace {

constexpr double density = 1000;
/// Across a joint. An iterative solver lets a light part be pulled from a much heavier one.
constexpr double widest_mass_ratio = 5;
/// Of the figure's size.
constexpr float thinnest_part = 0.02F;

/// Everything that one part carries, in its own frame.
struct Flesh {
    Points samples;
    Points corners;
    std::vector<Points> props;
};

std::vector<Flesh> share_out(const Anatomy& anatomy, std::span<const RagdollPart> parts) {
    const std::vector<Bone>& bones = anatomy.figure().bones;
    const auto owners = anatomy.owners(parts);
    std::vector<Flesh> flesh(parts.size());
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
        const Pose& frame = bones[anatomy.segments()[*owners[bone]].bone].pose;
        const auto add = [&](Points& to, const Points& from) {
            for (const glm::vec3 point : from) to.push_back(to_local(frame, {point}).position);
        };
        Flesh& own = flesh[*owners[bone]];
        add(own.samples, bones[bone].samples);
        add(own.corners, bones[bone].corners);
        for (const Points& prop : bones[bone].props) add(own.props.emplace_back(), prop);
    }
    return flesh;
}

/// Returns the volume, without that of the props.
double give_shape(RagdollPart& part, const Flesh& flesh, const Segment& segment, const Figure& figure, bool is_last,
                  bool with_props) {
    using enum SegmentKind;
    const float thinnest = thinnest_part * figure.size;
    const Shape hull = fit_hull(flesh.samples, flesh.corners, thinnest);
    // A trunk, a head, a hand or a foot has sides to come to rest on.
    const SegmentKind kind = segment.kind;
    const bool may_be_round = part.parent && kind != Spine && kind != Neck && kind != Wrist && kind != Ankle;
    const glm::vec3 direction = glm::conjugate(figure.bones[segment.bone].pose.rotation) * segment.direction;
    const auto capsule = may_be_round ? fit_capsule(flesh.samples, direction, is_last) : std::nullopt;

    Compound compound{{capsule.value_or(CompoundChild{hull})}};
    for (const Points& prop : flesh.props) {
        if (with_props && !prop.empty()) compound.children.push_back({fit_hull(prop, {}, thinnest)});
    }
    part.body.shape = capsule || compound.children.size() > 1 ? Shape(std::move(compound)) : hull;
    return hull.volume();
}

/// The total stays that of the volumes, or as given.
void give_masses(std::span<RagdollPart> parts, std::vector<double> volumes, std::optional<float> given) {
    const double total = given ? *given : density * std::accumulate(volumes.begin(), volumes.end(), 0.0);
    for (std::size_t i = parts.size(); i-- > 1;) {
        volumes[*parts[i].parent] = std::max(volumes[*parts[i].parent], volumes[i] / widest_mass_ratio);
    }
    for (std::size_t i = 1; i < parts.size(); ++i) {
        volumes[i] = std::max(volumes[i], volumes[*parts[i].parent] / widest_mass_ratio);
    }
    const double sum = std::accumulate(volumes.begin(), volumes.end(), 0.0);
    for (std::size_t i = 0; i < parts.size(); ++i) parts[i].body.mass = static_cast<float>(total * volumes[i] / sum);
}

Result<RagdollDesc> fit(const Anatomy& anatomy, const SceneDesc& scene, const FitOptions& options) {
    const Figure& figure = anatomy.figure();
    const std::span<const Segment> segments = anatomy.segments();
    const MaterialRef material = Material{.name = "Ragdoll", .restitution = 0, .static_friction = 0.6F, .dynamic_friction = 0.6F};
    RagdollDesc ragdoll{.self_collision = options.self_collision};
    std::vector<RagdollPart>& parts = ragdoll.parts;
    for (const Segment& segment : segments) {
        parts.push_back({.node = figure.bones[segment.bone].node, .body = {.material = material}});
    }
    const auto owners = anatomy.owners(parts);
    for (std::size_t i = 1; i < parts.size(); ++i) {
        parts[i].parent = owners[*figure.bones[segments[i].bone].parent];
        parts[i].joint = anatomy.joint(segments[*parts[i].parent].bone, segments[i].bone);
    }

    const std::vector<Flesh> flesh = share_out(anatomy, parts);
    std::vector<double> volumes;
    for (std::uint32_t i = 0; i < parts.size(); ++i) {
        const bool is_last = std::ranges::none_of(parts, [&](const RagdollPart& part) { return part.parent == i; });
        volumes.push_back(give_shape(parts[i], flesh[i], segments[i], figure, is_last, options.props));
    }
    give_masses(parts, std::move(volumes), options.mass);

    for (const RagdollPart& part : parts) {
        const std::string label = node_label(scene.nodes, part.node);
        if (std::ranges::any_of(scene.bodies, [&](const auto& b) { return b.node == part.node && !b.body.trigger; })) {
            return bad_argument("{} has a body of its own, so it cannot be part of a fitted ragdoll; remove that body, "
                                "or join the bones' bodies into a ragdoll", label);
        }
        if (const Result<> usable = check_body(part.body); !usable) return within(label, usable.error());
    }
    anatomy.complete(ragdoll);
    return ragdoll;
}

bool has_ragdoll(const Figure& figure, const SceneDesc& scene) {
    return std::ranges::any_of(scene.ragdolls, [&](const RagdollDesc& ragdoll) {
        return std::ranges::any_of(ragdoll.parts, [&](const RagdollPart& part) {
            return std::ranges::binary_search(figure.joints, part.node);
        });
    });
}

Result<std::vector<RagdollDesc>> fit_all(const SceneDesc& scene, const FitOptions& options) {
    if (options.mass) SINEW_TRY(check_positive("mass", *options.mass));
    SINEW_TRY(check_enum("self_collision", options.self_collision, SelfCollision::Distant));
    SINEW_LET(hierarchy, Hierarchy::create(scene.nodes, scene.scale));
    SINEW_LET(figures, figures_of(scene, hierarchy));
    std::vector<RagdollDesc> ragdolls;
    for (Figure& figure : figures) {
        if (has_ragdoll(figure, scene)) continue;
        SINEW_LET(ragdoll, fit(Anatomy(std::move(figure), scene), scene, options));
        ragdolls.push_back(std::move(ragdoll));
    }
    return ragdolls;
}

} // namespace
} // namespace fitting

Result<std::vector<RagdollDesc>> fit_ragdolls(const SceneDesc& scene, const FitOptions& options) {
    return named("fit_ragdolls", fitting::fit_all(scene, options));
}

} // namespace sinew
