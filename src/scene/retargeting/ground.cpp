#include "ground.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace sinew::retargeting {
namespace {

std::vector<std::optional<Region>> regions_of(const Rig& rig, const BoneMap& map, bool is_source) {
    std::vector<std::optional<Region>> regions(rig.nodes.size());
    for (const Link& link : map.links) {
        if (const Bone bone = is_source ? link.source : link.target; bone && !regions[*bone])
            regions[*bone] = link.region;
    }
    return regions;
}

SkinPoint point_on(const Rig& rig, NodeIndex bone, glm::dvec3 point) {
    return {{bone}, {glm::vec4(moved(glm::inverse(rig.world[bone]), point), 1)}};
}

} // namespace

Ground::Footing::Footing(const Rig& rig, std::vector<std::optional<Region>> regions, glm::dvec3 its_up)
    : up(its_up), size(rig.size()) {
    std::vector<NodeIndex> legs;
    for (const NodeIndex bone : rig.bones) {
        // Unmatched toes are still stood on, but a tail, hair or a sword must not lift the feet.
        const Bone above = rig.nodes[bone].above;
        if (!regions[bone] && above && regions[*above] == Region::Legs) regions[bone] = Region::Legs;
        if (regions[bone].value_or(Region::None) == Region::None || !is_invertible(rig.world[bone])) continue;
        std::vector<SkinPoint>& own = points[static_cast<std::size_t>(*regions[bone])];
        own.insert(own.end(), rig.nodes[bone].outline.begin(), rig.nodes[bone].outline.end());
        if (!rig.has_skin) own.push_back(point_on(rig, bone, rig.position(bone)));
        if (regions[bone] == Region::Legs) legs.push_back(bone);
    }

    // A figure stands on its origin, unless it was plainly modelled otherwise. Bones end well above the soles.
    const double lowest = std::ranges::min(heights(rig.world));
    const double origin = glm::dot(glm::dvec3(rig.armature()[3]), up);
    const double tolerance = (rig.has_skin ? 0.04 : 0.3) * size;
    floor = std::abs(lowest - origin) < tolerance ? origin : std::abs(lowest) < tolerance ? 0 : lowest;
    if (rig.has_skin) return;

    // With no skin, soles are taken to lie under the lowest bones, and to reach past the ankle and the toes' joint.
    const auto is_low = [&](NodeIndex bone) { return glm::dot(rig.position(bone), up) < lowest + 0.07 * size; };
    const auto add_sole = [&](NodeIndex bone, glm::dvec3 point) {
        points[std::to_underlying(Region::Legs)].push_back(point_on(rig, bone, flattened(point, up) + up * floor));
    };
    for (const NodeIndex bone : legs) {
        if (is_low(bone) || rig.nodes[bone].below.empty()) add_sole(bone, rig.position(bone));
        const Bone ankle = rig.nodes[bone].above;
        if (!is_low(bone) || !ankle || !is_low(*ankle) || regions[*ankle] != Region::Legs) continue;
        const glm::dvec3 instep = rig.position(bone) - rig.position(*ankle);
        add_sole(*ankle, rig.position(*ankle) - 0.4 * instep);
        add_sole(bone, rig.position(bone) + 0.5 * instep);
    }
}

Ground::Heights Ground::Footing::heights(const Matrices& pose) const {
    Heights lowest;
    lowest.fill(std::numeric_limits<double>::infinity());
    for (std::size_t region = 0; region < region_count; ++region) {
        for (const SkinPoint& point : points[region])
            lowest[region] = std::min(lowest[region], glm::dot(point.in(pose), up) - floor);
    }
    return lowest;
}

Ground::Ground(const Rig& source, const Rig& target, const BoneMap& map)
    : scale_(map.scale), source_(source, regions_of(source, map, true), map.up),
      target_(target, regions_of(target, map, false), map.facing * map.up) {
    for (const Link& link : map.links) {
        std::optional<SkinPoint>& point = link.target == map.root ? source_root_ : source_hips_;
        if (link.travels && !point) point = point_on(source, *link.source, link.travels->source.point);
    }
    if (source_root_) root_height_ = glm::dot(source_root_->in(source.world), source_.up) - source_.floor;
}

/// Clips let a toe or a helmet sink, which a larger figure would do by far more. But a figure whose hips are under the
/// floor swims or falls, and one whose root goes down takes the floor along.
Ground::Heights Ground::source_heights(const Matrices& pose) const {
    Heights heights = source_.heights(pose);
    if (!source_hips_) return heights;
    const auto height = [&](const SkinPoint& point) { return glm::dot(point.in(pose), source_.up) - source_.floor; };
    const double floor = source_root_ ? std::min(0.0, height(*source_root_) - root_height_) : 0;
    const double by_hips = 3 * std::max(0.0, height(*source_hips_) - floor);
    for (std::size_t region = 0; region < region_count; ++region) {
        const double deepest =
            std::min(by_hips, (static_cast<Region>(region) == Region::Legs ? 0.1 : 0.25) * source_.size);
        heights[region] += std::clamp(floor - heights[region], 0.0, deepest);
    }
    return heights;
}

/// The lowest point of the target comes as high as that of the source, to scale. But where the source holds its arms
/// or trunk well clear of the floor, the target's may dip under it, so that long arms or a cape do not lift the feet.
glm::dvec3 Ground::lift(const Matrices& source, const Matrices& target) const {
    const Heights theirs = source_heights(source);
    const Heights ours = target_.heights(target);
    const double clearance = std::ranges::min(theirs);
    double lowest = std::min(ours[std::to_underlying(Region::Legs)], ours[std::to_underlying(Region::Head)]);
    for (const Region part : {Region::Trunk, Region::LeftArm, Region::RightArm}) {
        const std::size_t region = std::to_underlying(part);
        const double slack = 2 * scale_ * std::max(0.0, theirs[region] - clearance - 0.1 * source_.size);
        lowest = std::min(lowest, ours[region] + slack);
    }
    const double distance = scale_ * clearance - lowest;
    return target_.up * (std::isfinite(distance) ? distance : 0);
}

} // namespace sinew::retargeting
