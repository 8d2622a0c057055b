#include "maths.hpp"
#include "ragdolls/reaching.hpp"
#include "rising.hpp"

#include <algorithm>

namespace sinew {
namespace {

// As shares of the figure's size.
constexpr float tallest_step = 0.35F; ///< What is taller is a wall.
constexpr float slope_span = 0.5F;
/// The cosine of the steepest slope that is no wall.
constexpr float least_level_ground = 0.6F;
/// Poses of a clip, after its first, that must be clear of walls.
constexpr int looks_at_clip = 8;

/// The parts as one clip has them, below the root as it stands.
std::vector<Pose> pose_in_clip(const RagdollView& ragdoll, ClipIndex clip, float share) {
    SceneCore& core = ragdoll.core;
    const InstanceLayout& layout = core.instances[ragdoll.pose.instance];
    const Skeleton& skeleton = layout.asset->skeleton;
    const std::span<const TransformBlock> base = core.graph.base_blocks(layout.root, skeleton);
    std::vector<TransformBlock> locals(base.begin(), base.end());
    const Clip& played = layout.asset->clips[clip];
    played.sample(played.duration * share, locals, core.scratch.player.cursors);

    const SlotRange own = ragdoll.model.slots;
    std::vector<Affine> matrices{core.graph.world(ragdoll.slots.first)};
    for (Slot slot = own.first + 1; slot < own.end; ++slot) {
        matrices.push_back(matrices[skeleton.links[slot].parent - own.first] *
                           Affine::of(locals[slot / lane_count].get(slot % lane_count)));
    }
    std::vector<Pose> poses;
    for (std::uint32_t part = 0; part < ragdoll.model.part_count(); ++part) {
        const Slot slot = ragdoll.model.bones[part].slot;
        poses.push_back(pose_of(split(matrices[slot - own.first], core.slots[layout.root + slot].usual_scale)));
    }
    return poses;
}

struct Match {
    glm::quat turn = no_rotation;
    float error = 0;
};

/// The turn about `up` that takes one pose nearest to another, by least squares (Kovar, Gleicher and Pighin, "Motion
/// Graphs", 2002). Each part counts by its mass, with a point along each of its axes, which tells its front from its
/// back.
Match match_poses(const Physique& physique, std::span<const Pose> from, std::span<const Pose> to, glm::vec3 up) {
    double along = 0;
    double across = 0;
    double rest = 0;
    for (std::size_t part = 0; part < from.size(); ++part) {
        const PartShape& shape = physique.parts[part];
        for (int corner = 0; corner < 6; ++corner) {
            glm::vec3 point = shape.center;
            point[corner / 2] += (corner % 2 == 0 ? 0.4F : -0.4F) * physique.size;
            const glm::vec3 a = to_world(from[part], point) - from[0].position;
            const glm::vec3 b = to_world(to[part], point) - to[0].position;
            const float upright = glm::dot(a, up) * glm::dot(b, up);
            along += shape.mass * (glm::dot(a, b) - upright);
            across += shape.mass * glm::dot(glm::cross(a, b), up);
            rest += shape.mass * (glm::dot(a, a) + glm::dot(b, b) - 2 * upright);
        }
    }
    return {from_rotation_vector(up * static_cast<float>(arc_tangent(across, along))),
            static_cast<float>(rest - 2 * std::sqrt(along * along + across * across))};
}

/// The turn about `up` that comes closest to the rotation: its twist, in a swing-twist decomposition. For a figure that
/// lies face down it points the way of the head, and for one that lies face up the way of the feet.
glm::quat heading_of(glm::quat rotation, glm::vec3 up) {
    const float along = glm::dot(glm::vec3(rotation.x, rotation.y, rotation.z), up);
    const float length = std::sqrt(rotation.w * rotation.w + along * along);
    return length > 1e-3F ? glm::quat(rotation.w / length, up * (along / length)) : no_rotation;
}

/// The ground on which a figure lies.
class Site {
public:
    Site(const RagdollView& ragdoll, std::span<const Pose> lying)
        : ragdoll_(ragdoll), physique_(ragdoll.model.physique), up_(ragdoll.up()), normal_(up_) {
        const glm::vec3 center = to_world(lying[0], physique_.parts[0].center);
        const glm::vec3 start = lying[0].position + up_ * std::max(glm::dot(center - lying[0].position, up_), 0.0F);
        point_ = start;
        const std::optional<Hit> hit = ragdoll.cast({start, -up_, 2 * ragdoll.model.reach});
        if (!hit) return;
        body_ = hit->body;
        point_ = hit->position;
        measure_slope();
    }

    [[nodiscard]] BodyId body() const { return body_; }
    [[nodiscard]] glm::quat slope() const { return normal_ == up_ ? no_rotation : rotation_between(up_, normal_); }
    /// How far a point is above the plane of the ground, along `up`.
    [[nodiscard]] float height_of(glm::vec3 point) const {
        return glm::dot(point - point_, normal_) / glm::dot(normal_, up_);
    }

    [[nodiscard]] std::vector<Pose> levelled(std::span<const Pose> poses) const {
        std::vector<Pose> level;
        for (const Pose& pose : poses) level.push_back(to_local({point_, slope()}, pose));
        return level;
    }

    /// The level move that takes the point out of any wall between it and where the hips lie.
    [[nodiscard]] glm::vec3 out_of_walls(glm::vec3 point) const {
        const float height = std::max(height_of(point), tallest_step * physique_.size);
        const glm::vec3 start = point_ + up_ * height;
        const glm::vec3 end = point + up_ * (height - height_of(point));
        if (start == end) return glm::vec3(0);
        const std::optional<Hit> wall = ragdoll_.cast({start, end - start, glm::distance(start, end)}, true);
        if (!wall || wall->distance == 0 || std::abs(glm::dot(wall->normal, up_)) > least_level_ground)
            return glm::vec3(0);
        const glm::vec3 out = unit_vector(square_to(wall->normal, up_));
        return out * std::max(glm::dot(wall->position - end, out), 0.0F);
    }

    /// How far the ground is above the point, if there is any within a step of the plane.
    [[nodiscard]] std::optional<float> depth_of(glm::vec3 point, float step) const {
        const auto hit = ragdoll_.ground_below(point + up_ * (step - height_of(point)), 2 * step, true, body_);
        return hit ? std::optional(glm::dot(hit->position - point, up_)) : std::nullopt;
    }

private:
    /// From the heights to four sides, so that stairs count as a slope. A side with a wall or a drop is left out.
    void measure_slope() {
        const float span = slope_span * physique_.size;
        const glm::quat frame = rotation_between({0, 1, 0}, up_);
        glm::vec3 normal = up_;
        for (const glm::vec3 way : {frame * glm::vec3(1, 0, 0), frame * glm::vec3(0, 0, 1)}) {
            const std::optional<float> ahead = depth_of(point_ + way * span, 1.2F * span);
            const std::optional<float> behind = depth_of(point_ - way * span, 1.2F * span);
            const float rise = ahead.value_or(0) - behind.value_or(0);
            if (std::abs(rise) > 1e-3F * span) normal -= way * (rise / (ahead && behind ? 2 * span : span));
        }
        normal_ = normal == up_ ? up_ : unit_vector(normal);
    }

    const RagdollView& ragdoll_;
    const Physique& physique_;
    glm::vec3 up_;
    glm::vec3 normal_;
    glm::vec3 point_{0};
    BodyId body_{};
};

/// The outlines of the parts, on the root as it stands.
void add_outlines(const RagdollView& ragdoll, std::span<const Pose> poses, std::vector<glm::vec3>& points) {
    for (std::size_t part = 0; part < poses.size(); ++part) {
        const Pose on_root = to_local(ragdoll.pose.root, poses[part]);
        for (const glm::vec3 corner : ragdoll.model.physique.parts[part].outline)
            points.push_back(to_world(on_root, corner));
    }
}

/// A ring around its character's waist, likewise.
void add_capsule(const RagdollView& ragdoll, std::vector<glm::vec3>& points) {
    if (!ragdoll.is_paired()) return;
    const CharacterDesc desc = *ragdoll.core.world.character_desc(ragdoll.state.pairing->character);
    const Pose stand = to_local(ragdoll.state.pairing->offset, {});
    for (int step = 0; step < 16; ++step) {
        const SinCos way = sin_cos(step * pi / 8);
        points.push_back(to_world(stand, glm::vec3(way.sin * desc.radius, desc.height / 2, way.cos * desc.radius)));
    }
}

/// How far the root must go up for the ground to take in no more of the figure than level ground would.
float rise_for_feet(const RagdollView& ragdoll, const Site& site, const Pose& root, std::span<const glm::vec3> points) {
    const float step = tallest_step * ragdoll.model.physique.size;
    const glm::vec3 sole = ragdoll.sole_of(root);
    float rise = site.depth_of(sole, step).value_or(0);
    for (const glm::vec3 point : points) {
        const glm::vec3 place = to_world(root, point);
        if (site.height_of(place) > step) continue;
        const float usual = std::max(glm::dot(sole - place, ragdoll.up()), 0.0F);
        rise = std::max(rise, site.depth_of(place, step).value_or(-infinity) - usual);
    }
    return rise;
}

} // namespace

ClipIndex likest_clip(const RagdollView& ragdoll, std::span<const Pose> lying, std::span<const ClipIndex> clips) {
    const std::vector<Pose> level = Site(ragdoll, lying).levelled(lying);
    return std::ranges::min(clips, {}, [&](ClipIndex clip) {
        return match_poses(ragdoll.model.physique, pose_in_clip(ragdoll, clip, 0), level, ragdoll.up()).error;
    });
}

glm::vec3 way_out_of_walls(const RagdollView& ragdoll, std::span<const Pose> poses) {
    const Site site(ragdoll, poses);
    glm::vec3 way(0);
    for (std::size_t part = 0; part < poses.size() && site.body(); ++part) {
        for (const glm::vec3 corner : ragdoll.model.physique.parts[part].outline)
            way += site.out_of_walls(to_world(poses[part], corner) + way);
    }
    return way;
}

StandingPlace standing_place(const RagdollView& ragdoll, std::span<const Pose> lying, ClipIndex clip) {
    const glm::vec3 up = ragdoll.up();
    const Site site(ragdoll, lying);
    std::vector<Pose> animated;
    animated.reserve(lying.size());
    for (std::size_t part = 0; part < lying.size(); ++part)
        animated.push_back(pose_of(ragdoll.pose.bones[part].animated));
    const glm::quat turn = clip == no_clip
                               ? heading_of(lying[0].rotation * glm::conjugate(animated[0].rotation), up)
                               : match_poses(ragdoll.model.physique, animated, site.levelled(lying), up).turn;
    const Pose& old = ragdoll.pose.root;
    Pose root{lying[0].position + turn * (old.position - animated[0].position), glm::normalize(turn * old.rotation)};
    if (!site.body()) return {root};

    std::vector<glm::vec3> points;
    add_outlines(ragdoll, animated, points);
    if (clip != no_clip) {
        for (int look = 1; look <= looks_at_clip; ++look)
            add_outlines(ragdoll, pose_in_clip(ragdoll, clip, static_cast<float>(look) / looks_at_clip), points);
    }
    const std::size_t outlines = points.size();
    add_capsule(ragdoll, points);
    // Twice, for a corner.
    for (int pass = 0; pass < 2; ++pass) {
        root.position -= up * site.height_of(ragdoll.sole_of(root));
        for (const glm::vec3 point : points) root.position += site.out_of_walls(to_world(root, point));
    }
    if (clip != no_clip) return {root, site.body(), glm::conjugate(root.rotation) * site.slope() * root.rotation};
    root.position += up * rise_for_feet(ragdoll, site, root, std::span(points).first(outlines));
    return {root, site.body()};
}

} // namespace sinew
