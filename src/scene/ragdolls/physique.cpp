#include "physique.hpp"

#include "bodies/mass.hpp"
#include "maths.hpp"
#include "shapes/shape_data.hpp"

#include <algorithm>

namespace sinew {
namespace {

// As shares of the figure's size.
constexpr float widest_midline = 0.04F;
constexpr float shortest_limb = 0.25F;
constexpr float highest_sole = 0.25F;

/// The point of a shape with no children that lies furthest along a direction.
glm::vec3 support_of(const ShapeData& leaf, glm::vec3 way) {
    const auto further = [&](glm::vec3 a, glm::vec3 b) { return glm::dot(a, way) < glm::dot(b, way) ? b : a; };
    const auto between_ends = [&](const auto& round, glm::vec3 out) {
        const glm::vec3 top(0, round.height / 2, 0);
        return further(out * round.radius - top, out * round.top_radius.value_or(round.radius) + top);
    };
    if (const auto* box = std::get_if<Box>(&leaf.geometry)) return glm::sign(way) * box->size / 2.0F;
    if (const auto* sphere = std::get_if<Sphere>(&leaf.geometry)) return unit_vector(way) * sphere->radius;
    if (const auto* capsule = std::get_if<Capsule>(&leaf.geometry)) return between_ends(*capsule, unit_vector(way));
    if (const auto* cylinder = std::get_if<Cylinder>(&leaf.geometry)) {
        const glm::vec3 out = without(way, false, true, false);
        return between_ends(*cylinder, out == glm::vec3(0) ? out : unit_vector(out));
    }
    const std::vector<glm::vec3>& vertices = leaf.triangles.vertices;
    return vertices.empty() ? glm::vec3(0) : std::ranges::fold_left(vertices, vertices[0], further);
}

PartShape shape_of(const BodyDesc& body) {
    const MassProperties mass = resolve_mass(body);
    // The cap keeps sums finite for a part of infinite mass.
    PartShape shape{.center = mass.center_of_mass, .mass = std::min(mass.mass, 1e9F)};
    const ShapeData* data = ShapeData::of(body.shape);
    for (int code = 0; code < 27; ++code) {
        const glm::dvec3 way = glm::ivec3(code % 3, code / 3 % 3, code / 9) - 1;
        if (way == glm::dvec3(0)) continue;
        std::optional<glm::dvec3> best;
        for (const ShapePart& piece : data != nullptr ? std::span(data->parts) : std::span<const ShapePart>()) {
            const glm::dvec3 point =
                piece.linear * glm::dvec3(support_of(*piece.leaf, glm::vec3(way * piece.linear))) + piece.offset;
            if (!best || glm::dot(point, way) > glm::dot(*best, way)) best = point;
        }
        const glm::vec3 point = best ? glm::vec3(*best) : shape.center;
        if (!std::ranges::contains(shape.outline, point)) shape.outline.push_back(point);
        shape.radius = std::max(shape.radius, glm::distance(point, shape.center));
    }
    return shape;
}

/// The trunk is the parts on the midline. A limb leaves it to one side, and is a leg if it reaches the ground.
class Surveyor {
public:
    Surveyor(const RagdollDesc& desc, std::span<const Pose> rest)
        : desc_(desc), rest_(rest), forward_(unit_vector(rest[0].rotation * desc.forward)),
          side_(glm::cross(up_, forward_)) {}

    Physique run() {
        for (const RagdollPart& part : desc_.parts) result_.parts.push_back(shape_of(part.body));
        weigh();
        std::vector<bool> in_trunk(desc_.parts.size(), true);
        for (std::uint32_t part = 1; part < desc_.parts.size(); ++part) {
            const bool on_trunk = in_trunk[*desc_.parts[part].parent];
            const float aside =
                std::min(std::abs(sideways(center(part))), std::abs(sideways(below_[part].moment / below_[part].mass)));
            in_trunk[part] = on_trunk && !(aside > widest_midline * result_.size);
            if (on_trunk && !in_trunk[part]) add_limb(part);
            const auto prominence = [&](std::uint32_t i) { return glm::dot(center(i), up_ + forward_); };
            if (in_trunk[part] && prominence(part) > prominence(result_.head == no_index ? 0 : result_.head))
                result_.head = part;
        }
        set_beats();
        return std::move(result_);
    }

private:
    struct Load {
        float mass = 0;
        glm::vec3 moment{0};
    };

    [[nodiscard]] glm::vec3 center(std::uint32_t part) const {
        return to_world(rest_[part], result_.parts[part].center);
    }
    [[nodiscard]] float sideways(glm::vec3 point) const { return glm::dot(point - center(0), side_); }
    [[nodiscard]] float bottom(std::uint32_t part) const { return result_.parts[part].clearance(rest_[part], {}, up_); }

    void weigh() {
        const auto count = static_cast<std::uint32_t>(desc_.parts.size());
        below_.resize(count);
        for (std::uint32_t part = count; part-- > 0;) {
            Load& load = below_[part];
            load.mass += result_.parts[part].mass;
            load.moment += result_.parts[part].mass * center(part);
            ground_ = std::min(ground_, bottom(part));
            if (part == 0) break;
            below_[*desc_.parts[part].parent].mass += load.mass;
            below_[*desc_.parts[part].parent].moment += load.moment;
        }
        result_.mass = below_[0].mass;
        const glm::vec3 middle = below_[0].moment / result_.mass;
        float spread = 0;
        for (std::uint32_t part = 0; part < count; ++part) {
            const glm::vec3 arm = center(part) - middle;
            spread += result_.parts[part].mass / result_.mass * glm::dot(arm, arm);
        }
        result_.height = glm::dot(middle, up_) - ground_;
        result_.size = std::max({result_.height, std::sqrt(spread), 0.01F});
    }

    /// From a part on, by way of the heaviest child of each.
    [[nodiscard]] std::vector<std::uint32_t> chain_from(std::uint32_t top) const {
        std::vector<std::uint32_t> chain{top};
        for (std::uint32_t part = top + 1; part < desc_.parts.size(); ++part) {
            const auto parent = std::ranges::find(chain, *desc_.parts[part].parent);
            if (parent == chain.end()) continue;
            if (parent + 1 != chain.end() && below_[parent[1]].mass >= below_[part].mass) continue;
            chain.erase(parent + 1, chain.end());
            chain.push_back(part);
        }
        return chain;
    }

    void add_limb(std::uint32_t top) {
        const std::vector<std::uint32_t> chain = chain_from(top);
        const auto is_hinge = [&](std::uint32_t part) { return desc_.parts[part].joint.type == JointType::Hinge; };
        auto knee = std::find_if(chain.begin() + 1, chain.end(), is_hinge);
        if (knee == chain.end()) knee = chain.begin() + 1;
        Limb limb{.upper = knee[-1]};
        if (knee != chain.end()) limb.lower = *knee;
        if (chain.end() - knee > 1) limb.end = knee[1];

        const auto pivot = [&](std::uint32_t part) { return desc_.parts[part].joint.frames.b.position; };
        const std::uint32_t last = limb.last();
        limb.tip = pivot(last);
        if (limb.end == no_index) {
            limb.tip = std::ranges::max(result_.parts[last].outline, {},
                                        [&](glm::vec3 point) { return glm::distance(point, pivot(last)); });
        }
        const glm::vec3 tip = to_world(rest_[last], limb.tip);
        const glm::vec3 bend = limb.lower == no_index ? tip : to_world(rest_[limb.lower], pivot(limb.lower));
        limb.length = glm::distance(to_world(rest_[limb.upper], pivot(limb.upper)), bend) + glm::distance(bend, tip);

        float sole = infinity;
        for (const std::uint32_t part : chain) sole = std::min(sole, bottom(part));
        // A long arm may hang nearly as low as a foot, but then it is far from the ground for its length.
        const bool is_leg = sole - ground_ < std::min(highest_sole * result_.size, limb.length / 4);
        if (limb.length > (is_leg ? 0.5F : 1) * shortest_limb * result_.size)
            (is_leg ? result_.legs : result_.arms).push_back(limb);
    }

    /// Each leg is out of step with its neighbours, along the body and across it: a walk, a trot or an insect's tripod.
    void set_beats() {
        std::vector<Limb>& legs = result_.legs;
        // One alone is a tail that lies to the side.
        if (legs.size() == 1) legs.clear();
        const auto ahead = [&](const Limb& leg) { return glm::dot(center(leg.last()), forward_); };
        std::ranges::stable_sort(legs, {}, ahead);
        std::array beats{false, true};
        for (Limb& leg : legs) {
            bool& beat = beats[sideways(center(leg.last())) > 0 ? 1 : 0];
            leg.off_beat = std::exchange(beat, !beat);
        }
    }

    const RagdollDesc& desc_;
    std::span<const Pose> rest_;
    glm::vec3 up_{0, 1, 0};
    glm::vec3 forward_;
    glm::vec3 side_;
    std::vector<Load> below_; ///< By part: of it and all that hangs from it.
    float ground_ = infinity;
    Physique result_;
};

} // namespace

float PartShape::clearance(const Pose& pose, glm::vec3 point, glm::vec3 normal) const {
    const glm::vec3 own_normal = glm::conjugate(pose.rotation) * normal;
    float lowest = infinity;
    for (const glm::vec3 corner : outline) lowest = std::min(lowest, glm::dot(corner, own_normal));
    return lowest + glm::dot(pose.position - point, normal);
}

Physique physique_of(const RagdollDesc& desc, std::span<const Pose> rest) {
    return Surveyor(desc, rest).run();
}

} // namespace sinew
