#include "bodies.hpp"

#include "bodies/body_checks.hpp"
#include "bodies/mass.hpp"
#include "colliders/placed_shape.hpp"
#include "maths.hpp"
#include "shapes/shape_data.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace sinew::gltf {
namespace {

/// Metres of thickness that give an open surface its mass.
constexpr double sheet_thickness = 0.01;

struct Part {
    const NodePhysics* owner;
    Collider collider;
};

/// A body's frame has no scale, so the node's scale moves its centre of mass, and its mirroring turns directions.
BodyDesc without_scale(BodyDesc body, const NodeFrame& frame) {
    const glm::vec3 mirror = signs_of(frame.scale());
    // An axis of rotation is a pseudovector: a mirror multiplies it by its determinant too.
    const glm::vec3 axis_mirror = mirror * (mirror.x * mirror.y * mirror.z);
    body.linear_velocity *= mirror;
    body.angular_velocity *= axis_mirror;
    if (body.center_of_mass) body.center_of_mass = frame.stretch * glm::dvec3(*body.center_of_mass);
    if (body.inertia) {
        glm::quat& q = body.inertia->orientation;
        q = glm::quat(q.w, glm::vec3(q.x, q.y, q.z) * axis_mirror);
    }
    return body;
}

/// Gives each moment of 0 the value that the shape has about that axis.
void complete_inertia(BodyDesc& body, Inertia stated) {
    const Inertia natural = resolve_mass(body).inertia;
    const glm::mat3 axes = glm::mat3_cast(glm::conjugate(natural.orientation) * stated.orientation);
    for (int axis = 0; axis < 3; ++axis) {
        // The moment about a unit axis n is the sum of I_k n_k^2 over the principal axes.
        if (stated.moments[axis] == 0) stated.moments[axis] = glm::dot(axes[axis] * axes[axis], natural.moments);
    }
    body.inertia = stated;
}

class Assembler {
public:
    Assembler(const Nodes& nodes, std::span<const NodePhysics> physics, std::vector<SceneColliderDesc>& colliders,
              Warnings& warnings)
        : nodes_(nodes), colliders_(colliders), warnings_(warnings), physics_(nodes.descs.size()),
          motion_owners_(nodes.descs.size()) {
        for (const NodePhysics& entry : physics) physics_[entry.node] = &entry;
        for (const NodeIndex node : nodes.hierarchy.order()) {
            if (const auto parent = nodes.descs[node].parent) motion_owners_[node] = motion_owners_[*parent];
            const NodePhysics* entry = physics_[node];
            if (entry == nullptr) continue;
            if (entry->motion) motion_owners_[node] = node;
            if (entry->collider) parts_[motion_owners_[node].value_or(node)].push_back({entry, *entry->collider});
            if (entry->trigger) trigger_members_.insert(entry->trigger->members.begin(), entry->trigger->members.end());
        }
    }

    std::optional<BodyDesc> solid_body(const NodePhysics& entry) {
        if (!entry.motion && (!entry.collider || motion_owners_[entry.node])) return std::nullopt;
        BodyDesc body = entry.motion ? without_scale(*entry.motion, nodes_.hierarchy.frame(entry.node))
                                     : BodyDesc{.motion = MotionType::Static};
        give_shape(body, entry, parts_[entry.node]);
        if (!entry.motion && body.shape.empty()) return std::nullopt;
        if (body.motion == MotionType::Dynamic && !body.mass) weigh_if_open(body, entry);
        if (body.inertia && glm::any(glm::equal(body.inertia->moments, glm::vec3(0)))) {
            const Inertia stated = *std::exchange(body.inertia, std::nullopt);
            body = checked(std::move(body), entry);
            complete_inertia(body, stated);
        }
        return checked(std::move(body), entry);
    }

    std::optional<BodyDesc> trigger_body(const NodePhysics& entry) {
        if (!entry.trigger || trigger_members_.contains(entry.node)) return std::nullopt;
        const std::optional<NodeIndex> mover = motion_owners_[entry.node];
        const bool is_carried = mover && physics_[*mover]->motion->motion != MotionType::Static;
        BodyDesc body{.motion = is_carried ? MotionType::Kinematic : MotionType::Static, .trigger = true};
        give_shape(body, entry, trigger_parts(entry));
        if (body.shape.empty()) return std::nullopt;
        return checked(std::move(body), entry);
    }

private:
    /// The trigger itself and its members, which take its filter unless they have their own.
    std::vector<Part> trigger_parts(const NodePhysics& entry) {
        std::vector<Part> parts{{&entry, entry.trigger->volume}};
        std::set<NodeIndex> seen;
        for (std::size_t i = 0; i < parts.size(); ++i) {
            for (const NodeIndex member : parts[i].owner->trigger->members) {
                if (!seen.insert(member).second) continue;
                Part part{physics_[member], physics_[member]->trigger->volume};
                if (!part.collider.filter) part.collider.filter = parts[i].collider.filter;
                if (motion_owners_[member] != motion_owners_[entry.node]) {
                    warnings_.push_back(text("{}: its trigger is part of that of {}, and does not follow its own body",
                                             nodes_.label(member), nodes_.label(entry.node)));
                }
                parts.push_back(std::move(part));
            }
        }
        return parts;
    }

    [[nodiscard]] glm::dvec3 unmirroring(const Part& part) const {
        return part.collider.can_mirror ? glm::dvec3(1) : signs_of(nodes_.descs[part.owner->node].local.scale);
    }

    /// For the scene to make the shape again when their nodes move or change their scale.
    void list_colliders(std::span<const Part> parts, NodeIndex body_node, bool trigger) {
        for (const Part& part : parts) {
            if (part.collider.shape.empty()) continue;
            CompoundChild child{.shape = part.collider.shape};
            child.scale = unmirroring(part);
            child.material = part.collider.material;
            if (part.collider.filter) child.filter = *part.collider.filter;
            colliders_.push_back({part.owner->node, std::move(child), body_node, trigger});
        }
    }

    /// The collider in its body's frame, with all the scale above it worked in.
    [[nodiscard]] CompoundChild place(const Part& part, NodeIndex body_node) const {
        const NodeIndex node = part.owner->node;
        const NodeFrame& frame = nodes_.hierarchy.frame(node);
        if (glm::determinant(frame.stretch) == 0) {
            refuse_at(*part.owner, "a scale of 0 on some axes flattens its shape; give it a thickness");
        }
        CompoundChild child = placed(part.collider.shape, scaled_columns(frame.stretch, unmirroring(part)),
                                     frame.pose_in(nodes_.hierarchy.frame(body_node)));
        if (part.collider.filter) child.filter = *part.collider.filter;
        return child;
    }

    void give_shape(BodyDesc& body, const NodePhysics& entry, std::vector<Part> parts) {
        list_colliders(parts, entry.node, body.trigger);
        // A scale of 0 on all axes switches a collider off.
        std::erase_if(parts, [&](const Part& part) {
            return part.collider.shape.empty() || nodes_.hierarchy.frame(part.owner->node).stretch == glm::dmat3(0);
        });
        if (parts.empty()) return;

        // A material that all parts share goes on the body, where World::set_material can change it.
        body.material = parts.front().collider.material;
        const bool mixed =
            std::ranges::any_of(parts, [&](const Part& part) { return part.collider.material != body.material; });
        Compound compound;
        for (const Part& part : parts) {
            compound.children.push_back(place(part, entry.node));
            if (mixed) compound.children.back().material = part.collider.material;
        }
        body.shape = parts.size() == 1 ? shared(std::move(compound), parts.front().collider) : std::move(compound);
    }

    /// Bodies with one collider of the same geometry, scale and filter get the same Shape.
    Shape shared(Compound compound, const Collider& collider) {
        const CompoundChild& only = compound.children.front();
        if (Pose{only.position, only.rotation} != Pose{} || only.shape != collider.shape) return compound;
        if (only.scale == glm::vec3(1) && !only.filter) return only.shape;
        Shape& shape =
            wrapped_[{only.shape.geometry(), collider.filter.get(), only.scale.x, only.scale.y, only.scale.z}];
        if (shape.empty()) shape = std::move(compound);
        return shape;
    }

    /// Density needs a volume, so an open mesh is weighed as a thin sheet.
    void weigh_if_open(BodyDesc& body, const NodePhysics& entry) {
        if (body.shape.empty() || body.shape.volume() > 0) return;
        const double area = ShapeData::of(body.shape)->shell.amount;
        body.mass = static_cast<float>(std::clamp(area * sheet_thickness * body.material->density, 1e-6, 1e30));
        warnings_.push_back(text("{}: its collider encloses no volume, so it weighs {:.4g} kg as a sheet {} m thick; "
                                 "give its motion a mass",
                                 nodes_.label(entry.node), *body.mass, sheet_thickness));
    }

    [[nodiscard]] BodyDesc checked(BodyDesc body, const NodePhysics& entry) const {
        if (const Result<> usable = check_body(body); !usable) refuse_at(entry, usable.error().message);
        return body;
    }

    [[noreturn]] void refuse_at(const NodePhysics& entry, std::string_view cause) const {
        refuse("{}: {}: {}", entry.pointer, nodes_.label(entry.node), cause);
    }

    const Nodes& nodes_;
    std::vector<SceneColliderDesc>& colliders_;
    Warnings& warnings_;
    std::vector<const NodePhysics*> physics_; ///< By node; null for most.
    std::vector<std::optional<NodeIndex>>
        motion_owners_;                            ///< By node: the nearest one at or above it that has a motion.
    std::map<NodeIndex, std::vector<Part>> parts_; ///< By the node of their body.
    std::set<NodeIndex> trigger_members_;
    std::map<std::tuple<const Geometry*, const CollisionFilter*, float, float, float>, Shape> wrapped_;
};

} // namespace

void assemble_bodies(SceneDesc& scene, const Nodes& nodes, std::span<const NodePhysics> physics, Warnings& warnings) {
    Assembler assembler(nodes, physics, scene.colliders, warnings);
    for (const NodePhysics& entry : physics) {
        if (auto body = assembler.solid_body(entry)) scene.bodies.push_back({entry.node, std::move(*body)});
        if (auto body = assembler.trigger_body(entry)) scene.bodies.push_back({entry.node, std::move(*body)});
    }
}

} // namespace sinew::gltf
