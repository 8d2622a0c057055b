#include "part_bodies.hpp"

#include "maths.hpp"
#include "part_shapes.hpp"
#include "symmetry.hpp"

#include <algorithm>
#include <array>

namespace sinew::fitting {
namespace {

/// Of the figure's size.
constexpr float thinnest_part = 0.02F;
/// Twins whose volumes differ by more were modelled so, as a crab's claws are.
constexpr double widest_twin_ratio = 2;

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
    // What sticks out of the far half, such as a knee guard, is the limb's own.
    const auto station = [&](glm::vec3 point) { return glm::dot(point, direction); };
    const float halfway = station(std::ranges::max(skin.samples, {}, station)) / 2;
    for (Points* points : {&skin.samples, &skin.corners}) {
        std::erase_if(*points, [&](glm::vec3 point) { return distance(point) > farthest && station(point) < halfway; });
    }
}

struct Flesh {
    Shape hull;                           ///< Empty for a part that only carries props.
    std::optional<CompoundChild> capsule; ///< It takes the hull's place.
    double volume = 0;
};

Flesh flesh_of(PartSkin skin, const Segment& segment, const SkinnedFigure& figure, bool is_last) {
    using enum SegmentKind;
    const SegmentKind kind = segment.kind;
    if (skin.samples.empty() && !skin.props.empty()) return {};
    const glm::vec3 direction = glm::conjugate(figure.bones[segment.bone].pose.rotation) * segment.direction;
    // A rigid piece, such as a robot's, has no flap, and a limb in one piece may have a broad end.
    if (!is_last && figure.bones[segment.bone].shares_skin && (kind == Shoulder || kind == Hip))
        trim_flap(skin, direction);
    const Shape hull = fit_hull(skin.samples, skin.corners, thinnest_part * figure.size);
    // A trunk, a head, a hand, a foot or a rigid piece has sides to come to rest on.
    const bool may_be_round = !figure.is_rigid && segment.bone != 0 &&
                              !std::ranges::contains(std::array{Spine, Neck, NeckLink, Wrist, Ankle}, kind);
    return {hull, may_be_round ? fit_capsule(skin.samples, direction, is_last) : std::nullopt, hull.volume()};
}

/// From one bone's frame to its twin's.
Flesh mirror_image(Flesh flesh, const Mirror& mirror, const Pose& from, const Pose& to) {
    const auto mirrored = [&](glm::vec3 point) { return to_local(to, {mirror.point(to_world(from, point))}).position; };
    if (flesh.hull.empty()) return flesh;
    ConvexHull hull = std::get<ConvexHull>(*flesh.hull.geometry());
    std::ranges::transform(hull.points, hull.points.begin(), mirrored);
    flesh.hull = std::move(hull);
    if (flesh.capsule) {
        const glm::vec3 axis = from.rotation * flesh.capsule->rotation * glm::vec3(0, 1, 0);
        flesh.capsule->position = mirrored(flesh.capsule->position);
        flesh.capsule->rotation = rotation_between({0, 1, 0}, glm::conjugate(to.rotation) * mirror.direction(axis));
    }
    return flesh;
}

/// The samples fall otherwise on each side, which would be enough to give one a capsule and the other a hull.
void match_twins(std::span<Flesh> flesh, const Anatomy& anatomy, std::span<const RagdollPart> parts) {
    const SkinnedFigure& figure = anatomy.figure();
    const auto owners = anatomy.owners(parts);
    const auto twin_of = [&](BoneIndex bone) { return anatomy.plan().twins[bone]; };
    std::vector<bool> is_lopsided(parts.size());
    for (BoneIndex bone = 0; bone < owners.size(); ++bone) {
        const bool matches =
            twin_of(bone) ? are_mirror_images(figure, bone, *twin_of(bone)) : figure.bones[bone].corners.empty();
        if (!matches) is_lopsided[*owners[bone]] = true;
    }
    for (std::uint32_t first = 0; first < parts.size(); ++first) {
        const BoneIndex bone = anatomy.segments()[first].bone;
        if (!twin_of(bone) || *twin_of(bone) < bone) continue;
        const std::uint32_t second = *owners[*twin_of(bone)];
        if (anatomy.segments()[second].bone != twin_of(bone)) continue;
        Flesh& a = flesh[first];
        Flesh& b = flesh[second];
        if (std::max(a.volume, b.volume) > widest_twin_ratio * std::min(a.volume, b.volume)) continue;
        if (!is_lopsided[first] && !is_lopsided[second]) {
            b = mirror_image(a, *figure.mirror, figure.bones[bone].pose, figure.bones[*twin_of(bone)].pose);
            continue;
        }
        if (!a.capsule || !b.capsule) a.capsule = b.capsule = std::nullopt;
        a.volume = b.volume = (a.volume + b.volume) / 2;
    }
}

} // namespace

std::vector<double> give_shapes(std::span<RagdollPart> parts, const Anatomy& anatomy, const Overrides& overrides,
                                bool with_props) {
    const SkinnedFigure& figure = anatomy.figure();
    std::vector<PartSkin> skin = skin_of_parts(anatomy, parts);
    std::vector<bool> is_last(parts.size(), true);
    for (std::size_t i = 1; i < parts.size(); ++i) {
        if (anatomy.segments()[i].kind != SegmentKind::Socket) is_last[*parts[i].parent] = false;
    }
    std::vector<Flesh> flesh;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        std::erase_if(skin[i].props, [&](const Points& prop) { return !with_props || prop.empty(); });
        flesh.push_back(flesh_of(skin[i], anatomy.segments()[i], figure, is_last[i]));
    }
    match_twins(flesh, anatomy, parts);

    std::vector<double> volumes;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const auto given = overrides.find(parts[i].node);
        if (given != overrides.end() && !given->second.shape.empty())
            flesh[i] = {given->second.shape, std::nullopt, given->second.shape.volume()};
        const auto& [hull, capsule, volume] = flesh[i];
        Compound compound;
        if (!hull.empty()) compound.children.push_back(capsule.value_or(CompoundChild{hull}));
        for (const Points& prop : skin[i].props)
            compound.children.push_back({fit_hull(prop, {}, thinnest_part * figure.size)});
        parts[i].body.shape = capsule || !skin[i].props.empty() ? Shape(compound) : hull;
        volumes.push_back(volume);
    }
    return volumes;
}

} // namespace sinew::fitting
