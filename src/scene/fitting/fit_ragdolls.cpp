#include <sinew/rig.hpp>

#include "anatomy.hpp"
#include "bodies/body_checks.hpp"
#include "checks.hpp"
#include "maths.hpp"
#include "part_shapes.hpp"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace fitting {
namespace {

/// Of water, in kg/m^3, which a body is close to.
constexpr double density = 1000;
/// Across a joint. An iterative solver lets a light part be pulled from a much heavier one.
constexpr double widest_mass_ratio = 5;
/// Of the trunk. A cartoon's head would otherwise drag its body about.
constexpr double heaviest_limb = 0.5;
/// Of the figure's size.
constexpr float thinnest_part = 0.02F;

/// Everything that one part carries, in its own frame.
struct PartSkin {
    Points samples;
    Points corners;
    std::vector<Points> props;
};

std::vector<PartSkin> skin_of_parts(const Anatomy& anatomy, std::span<const RagdollPart> parts) {
    const std::vector<Bone>& bones = anatomy.figure().bones;
    const auto owners = anatomy.owners(parts);
    std::vector<PartSkin> skin(parts.size());
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
        const Pose& frame = bones[anatomy.segments()[*owners[bone]].bone].pose;
        const auto add = [&](Points& to, const Points& from) {
            for (const glm::vec3 point : from) to.push_back(to_local(frame, {point}).position);
        };
        PartSkin& own = skin[*owners[bone]];
        add(own.samples, bones[bone].samples);
        add(own.corners, bones[bone].corners);
        for (const Points& prop : bones[bone].props) add(own.props.emplace_back(), prop);
    }
    return skin;
}

/// The first bone of a limb often has a flap of the trunk's skin, which would web its hull to the trunk.
void trim_flap(PartSkin& skin, glm::vec3 direction) {
    if (skin.samples.empty()) return;
    const auto distance = [&](glm::vec3 point) {
        return glm::distance(point, direction * std::max(glm::dot(point, direction), 0.0F));
    };
    std::vector<float> distances(skin.samples.size());
    std::ranges::transform(skin.samples, distances.begin(), distance);
    std::ranges::sort(distances);
    // Well beyond the median distance from the bone, which the flap hardly moves.
    const float farthest = 1.7F * distances[distances.size() / 2];
    for (Points* points : {&skin.samples, &skin.corners}) {
        std::erase_if(*points, [&](glm::vec3 point) { return distance(point) > farthest; });
    }
}

/// Returns the volume, without that of the props.
double give_shape(RagdollPart& part, PartSkin skin, const Segment& segment, const SkinnedFigure& figure, bool is_last,
                  bool with_props) {
    using enum SegmentKind;
    const float thinnest = thinnest_part * figure.size;
    const glm::vec3 direction = glm::conjugate(figure.bones[segment.bone].pose.rotation) * segment.direction;
    if (!is_last && (segment.kind == Shoulder || segment.kind == Hip)) trim_flap(skin, direction);
    const Shape hull = fit_hull(skin.samples, skin.corners, thinnest);
    // A trunk, a head, a hand or a foot has sides to come to rest on.
    const SegmentKind kind = segment.kind;
    const bool may_be_round = part.parent && kind != Spine && kind != Neck && kind != Wrist && kind != Ankle;
    const auto capsule = may_be_round ? fit_capsule(skin.samples, direction, is_last) : std::nullopt;

    Compound compound{{capsule.value_or(CompoundChild{hull})}};
    for (const Points& prop : skin.props) {
        if (with_props && !prop.empty()) compound.children.push_back({fit_hull(prop, {}, thinnest)});
    }
    part.body.shape = hull;
    if (capsule || compound.children.size() > 1) part.body.shape = std::move(compound);
    return hull.volume();
}

/// The total stays that of the volumes, or as given.
void give_masses(std::span<RagdollPart> parts, std::span<const Segment> segments, std::vector<double> volumes,
                 std::optional<float> given) {
    const double total = given ? *given : density * std::accumulate(volumes.begin(), volumes.end(), 0.0);
    double trunk = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) trunk += segments[i].kind == SegmentKind::Spine ? volumes[i] : 0;
    for (std::size_t i = 1; i < parts.size() && trunk > 0; ++i) {
        if (segments[i].kind != SegmentKind::Spine) volumes[i] = std::min(volumes[i], heaviest_limb * trunk);
    }
    // Raises whichever side of a joint is too light: parents on the way in, and then children on the way out.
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
    const SkinnedFigure& figure = anatomy.figure();
    const std::span<const Segment> segments = anatomy.segments();
    const MaterialRef material = ragdoll_material();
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

    const std::vector<PartSkin> skin = skin_of_parts(anatomy, parts);
    std::vector<double> volumes;
    for (std::uint32_t i = 0; i < parts.size(); ++i) {
        const bool is_last = std::ranges::none_of(parts, [&](const RagdollPart& part) { return part.parent == i; });
        volumes.push_back(give_shape(parts[i], skin[i], segments[i], figure, is_last, options.props));
    }
    give_masses(parts, segments, std::move(volumes), options.mass);

    for (const RagdollPart& part : parts) {
        const std::string label = node_label(scene.nodes, part.node);
        if (std::ranges::any_of(scene.bodies, [&](const auto& b) { return b.node == part.node && !b.body.trigger; })) {
            return bad_argument("{} has a body of its own, so it cannot be part of a fitted ragdoll; remove that body, "
                                "or join the bones' bodies into a ragdoll",
                                label);
        }
        if (const Result<> usable = check_body(part.body); !usable) return within(label, usable.error());
    }
    anatomy.complete(ragdoll, figure.bones.front().pose.rotation);
    return ragdoll;
}

bool has_ragdoll(const SkinnedFigure& figure, const SceneDesc& scene) {
    return std::ranges::any_of(scene.ragdolls, [&](const RagdollDesc& ragdoll) {
        return std::ranges::any_of(ragdoll.parts, [&](const RagdollPart& part) {
            return std::ranges::binary_search(figure.joints, part.node);
        });
    });
}

/// As a rope or a banner is, which its author made of bodies and joints.
bool is_simulated(const Anatomy& anatomy, const SceneDesc& scene) {
    std::vector<RagdollPart> bodies;
    for (const auto& [node, body] : scene.bodies) {
        if (node && !body.trigger && body.motion == MotionType::Dynamic) bodies.push_back({.node = *node});
    }
    return anatomy.is_mostly_moved_by(bodies);
}

Result<std::vector<RagdollDesc>> fit_all(const SceneDesc& scene, const FitOptions& options) {
    if (options.mass) SINEW_TRY(check_positive("mass", *options.mass));
    SINEW_TRY(check_enum("self_collision", options.self_collision, SelfCollision::Distant));
    SINEW_LET(hierarchy, Hierarchy::create(scene.nodes, scene.scale));
    SINEW_LET(figures, figures_of(scene, hierarchy));
    std::vector<RagdollDesc> ragdolls;
    for (SkinnedFigure& figure : figures) {
        if (has_ragdoll(figure, scene)) continue;
        const Anatomy anatomy(std::move(figure), scene);
        if (is_simulated(anatomy, scene)) continue;
        SINEW_LET(ragdoll, fit(anatomy, scene, options));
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
