#include "balance/assists.hpp"
#include "checks.hpp"
#include "joints/joint_model.hpp"
#include "pen.hpp"

#include <sinew/scene.hpp>

namespace sinew {
namespace {

using debug::Color;
using debug::Pen;

// The replay page's palette.ts has the same colours.
constexpr Color static_color{148, 163, 184, 255};
constexpr Color kinematic_color{192, 132, 252, 255};
constexpr Color awake_color{74, 222, 128, 255};
constexpr Color asleep_color{96, 140, 250, 255};
constexpr Color trigger_color{250, 204, 21, 64};
constexpr Color query_only_color{244, 114, 182, 64};
constexpr Color disabled_color{100, 100, 100, 32};
constexpr Color cosmetic_color{210, 180, 140, 255};
constexpr Color center_color{255, 255, 255, 255};
constexpr Color contact_color{255, 77, 109, 255};
constexpr Color limit_color{251, 191, 36, 255};
constexpr Color velocity_color{34, 211, 238, 255};
constexpr Color force_color{251, 146, 60, 255};
constexpr Color history_color{190, 242, 100, 255};
constexpr std::array axis_colors{Color{248, 82, 82, 255}, Color{112, 224, 82, 255}, Color{82, 148, 255, 255}};

Result<> check_options(const DebugOptions& options) {
    SINEW_TRY(check_positive("marker_size", options.marker_size, largest_length));
    SINEW_TRY(check_positive("velocity_scale", options.velocity_scale, largest_length));
    SINEW_TRY(check_positive("force_scale", options.force_scale, largest_length));
    return check_positive("plane_size", options.plane_size, largest_length);
}

Color color_of(const BodyDesc& body) {
    if (!body.enabled) return disabled_color;
    if (body.query_only) return query_only_color;
    if (body.trigger) return trigger_color;
    if (body.motion == MotionType::Static) return static_color;
    if (body.motion == MotionType::Kinematic) return kinematic_color;
    return body.asleep ? asleep_color : awake_color;
}

/// The shaft, then two barbs.
void draw_arrow(const Pen& pen, glm::vec3 from, glm::vec3 along, float longest_head) {
    const float length = glm::length(along);
    if (!(length > 1e-4F && length < largest_length)) return;
    const Pen tip = pen.in({from + along, rotation_between({0, 1, 0}, along / length)});
    const float head = std::min(length / 3, longest_head);
    pen.line(from, from + along);
    for (const float side : {-1.0F, 1.0F}) tip.line({}, {side * head / 2, -head, 0});
}

/// Every handle here comes straight from the world, so no read can fail.
class WorldDrawing {
public:
    WorldDrawing(const World& world, const DebugOptions& options, DebugLists& lists)
        : world_(world), options_(options), pen_{&lists} {}

    void draw_all() const {
        const DebugOptions& o = options_;
        if (o.colliders || o.solid_colliders || o.centers_of_mass || o.velocities || o.forces || o.contacts) {
            for (const BodyId body : world_.bodies()) draw_body(body);
        }
        if (o.colliders || o.solid_colliders) {
            for (const CosmeticBodyId body : world_.cosmetic_bodies()) draw_cosmetic_body(body);
            for (const ClothId cloth : world_.cloths()) draw_cloth(cloth);
        }
        debug::draw_vehicles(pen_, world_, o);
        if (o.joints) {
            for (const JointId joint : world_.joints()) draw_joint(*world_.joint_desc(joint));
        }
        if (o.forces) {
            for (const ForceId force : world_.forces()) {
                const ForceDesc desc = *world_.force_desc(force);
                draw_spring(desc);
                draw_zone(desc);
            }
            for (const auto& [hips, acceleration] : assists_in(world_)) {
                draw_arrow(pen_.with(force_color), pose_of(hips).position, acceleration * o.force_scale,
                           o.marker_size / 2);
            }
        }
    }

private:
    [[nodiscard]] Pose pose_of(BodyOrWorld end) const {
        const BodyId* body = std::get_if<BodyId>(&end);
        return body != nullptr ? *world_.interpolated_pose(*body) : Pose();
    }

    [[nodiscard]] bool is_enabled(BodyOrWorld end) const {
        const BodyId* body = std::get_if<BodyId>(&end);
        return body == nullptr || world_.body_desc(*body)->enabled;
    }

    void draw_body(BodyId body) const {
        const BodyDesc desc = *world_.body_desc(body);
        const Pose pose = pose_of(body);
        if (options_.colliders || options_.solid_colliders) {
            debug::draw_shape(pen_.in(pose).with(color_of(desc)), desc.shape, options_);
        }
        if (!desc.trigger) draw_surface(desc, pen_.in(pose));
        if (options_.colliders) draw_history(body, pose.position);
        if (options_.contacts) draw_contacts(body);
        if (desc.motion == MotionType::Static || !desc.enabled) return;
        if (!options_.centers_of_mass && !options_.velocities && !options_.forces) return;

        const MassProperties mass = *world_.mass_properties(body);
        const glm::vec3 center = to_world(pose, mass.center_of_mass);
        const float size = options_.marker_size;
        if (options_.centers_of_mass && desc.motion == MotionType::Dynamic) {
            pen_.in({center, pose.rotation * mass.inertia.orientation}).with(center_color).cross({}, size / 2);
        }
        if (options_.velocities) {
            draw_arrow(pen_.with(velocity_color), center, desc.linear_velocity * options_.velocity_scale, size / 2);
        }
        if (options_.forces && world_.force_inspection()) {
            const std::vector<AppliedForce> forces = *world_.applied_forces(body);
            for (const AppliedForce& applied : forces) {
                const glm::vec3 along = applied.wrench.force / mass.mass * options_.force_scale;
                draw_arrow(pen_.with(force_color), center, along, size / 2);
            }
        }
    }

    /// At the body's origin: its one solid side, and how its surface runs and turns.
    void draw_surface(const BodyDesc& desc, const Pen& pen) const {
        const float size = options_.marker_size;
        if ((options_.colliders || options_.solid_colliders) && desc.one_way != glm::vec3(0)) {
            const glm::vec3 side(glm::normalize(glm::dvec3(desc.one_way)));
            draw_arrow(pen.with(color_of(desc)), {}, side * (3 * size), size / 2);
        }
        if (!options_.velocities) return;
        draw_arrow(pen.with(velocity_color), {}, desc.surface_velocity * options_.velocity_scale, size / 2);
        const float rate = glm::length(desc.surface_angular_velocity);
        if (!(rate > 1e-4F)) return;
        const Pen turned =
            pen.in({{}, rotation_between({0, 1, 0}, desc.surface_angular_velocity / rate)}).with(velocity_color);
        turned.arc({}, 1, 2 * size);
        draw_arrow(turned, {0, 0, 2 * size}, {2 * size * rate * options_.velocity_scale, 0, 0}, size / 2);
    }

    /// The way that its origin has come.
    void draw_history(BodyId body, glm::vec3 from) const {
        for (std::uint32_t ago = 1; ago <= *world_.history_ticks(body); ++ago) {
            const std::optional<Pose> pose = *world_.past_pose(body, static_cast<float>(ago));
            if (!pose) return;
            if (pose->position != from) pen_.with(history_color).line(from, pose->position);
            from = pose->position;
        }
    }

    void draw_cosmetic_body(CosmeticBodyId body) const {
        debug::draw_shape(pen_.in(*world_.interpolated_pose(body)).with(cosmetic_color),
                          world_.cosmetic_body_desc(body)->shape, options_);
    }

    /// Its edges and ropes with a cross at each pin, and its triangles from both sides.
    void draw_cloth(ClothId cloth) const {
        const ClothDesc desc = *world_.cloth_desc(cloth);
        const ClothState state = *world_.cloth_state(cloth);
        const std::vector<glm::vec3> at = *world_.interpolated_cloth_positions(cloth);
        const Pen pen = pen_.with(color_of({.asleep = state.asleep, .enabled = state.enabled}));
        for (std::size_t i = 0; i < desc.segments.size(); i += 2)
            pen.line(at[desc.segments[i]], at[desc.segments[i + 1]]);
        for (std::size_t i = 0; i < desc.triangles.size(); i += 3) {
            const std::array corners{at[desc.triangles[i]], at[desc.triangles[i + 1]], at[desc.triangles[i + 2]]};
            for (std::size_t side = 0; side < 3 && options_.colliders; ++side)
                pen.line(corners[side], corners[(side + 1) % 3]);
            if (!options_.solid_colliders) continue;
            pen.triangle(corners[0], corners[1], corners[2]);
            pen.triangle(corners[0], corners[2], corners[1]);
        }
        if (!options_.colliders) return;
        const auto mark = [&](std::size_t vertex) {
            pen_.with(limit_color).cross(at[vertex], options_.marker_size / 8);
        };
        std::ranges::for_each(desc.pinned, mark);
        for (std::size_t vertex = 0; vertex < desc.max_distances.size(); ++vertex) {
            if (desc.max_distances[vertex] == 0) mark(vertex);
        }
    }

    void draw_contacts(BodyId body) const {
        const Pen pen = pen_.with(contact_color);
        const std::vector<BodyId> others = *world_.touching(body);
        for (const BodyId other : others) {
            if (other.index() < body.index()) continue;
            const std::vector<ContactPoint> contacts = *world_.contact_points(body, other);
            for (const ContactPoint& contact : contacts) {
                pen.line(contact.point, contact.point + contact.normal * options_.marker_size);
                pen.cross(contact.point, options_.marker_size / 8);
            }
        }
    }

    void draw_joint(const JointDesc& joint) const {
        if (!joint.enabled || !is_enabled(joint.a) || !is_enabled(joint.b)) return;
        const auto& frames = std::get<JointFrames>(joint.placement);
        const Pose a = to_world(pose_of(joint.a), frames.a);
        const Pose b = to_world(pose_of(joint.b), frames.b);
        const float size = options_.marker_size;
        for (int axis = 0; axis < 3; ++axis) {
            pen_.in(a).with(axis_colors[axis]).line({}, debug::unit_axis(axis) * (size / 2));
            pen_.in(b).with(axis_colors[axis]).line({}, debug::unit_axis(axis) * size);
        }
        pen_.with(limit_color).line(a.position, b.position);
        debug::draw_limits(pen_.in(a).with(limit_color), joint.controls, size);
    }

    void draw_spring(const ForceDesc& force) const {
        const auto* spring = std::get_if<Spring>(&force.generator);
        if (spring == nullptr || !force.enabled || !is_enabled(spring->a) || !is_enabled(spring->b)) return;
        pen_.with(force_color)
            .line(to_world(pose_of(spring->a), spring->point_a), to_world(pose_of(spring->b), spring->point_b));
    }

    void draw_zone(const ForceDesc& force) const {
        const auto* zone = std::get_if<GravityZone>(&force.generator);
        if (zone == nullptr || !force.enabled || (zone->carrier && !world_.contains(*zone->carrier))) return;
        const Pose frame = zone->carrier ? pose_of(*zone->carrier) : Pose();
        debug::draw_gravity_zone(pen_.in(frame).with(force_color), force, options_);
    }

    const World& world_;
    const DebugOptions& options_;
    Pen pen_;
};

} // namespace

Result<> debug_draw(const World& world, const DebugOptions& options, DebugLists& lists) {
    SINEW_TRY(named(__func__, check_options(options)));
    WorldDrawing(world, options, lists).draw_all();
    return {};
}

Result<> debug_draw_scene(const Scene& scene, const DebugOptions& options, DebugLists& lists) {
    SINEW_TRY(named(__func__, check_options(options)));
    WorldDrawing(scene.world(), options, lists).draw_all();
    if (options.animation) debug::draw_animation(Pen{&lists}, scene, options.marker_size);
    return {};
}

Result<> debug_draw_shape(const Shape& shape, const DebugOptions& options, DebugLists& lists) {
    SINEW_TRY(named(__func__, check_options(options)));
    SINEW_TRY(named(__func__, shape.check()));
    debug::draw_shape(Pen{&lists}, shape, options);
    return {};
}

Result<> debug_draw_limits(const JointDesc& joint, const DebugOptions& options, DebugLists& lists) {
    SINEW_TRY(named(__func__, check_options(options)));
    SINEW_LET(controls, named(__func__, checked_controls(joint.type, joint.controls)));
    debug::draw_limits(Pen{&lists, limit_color}, controls, options.marker_size);
    return {};
}

} // namespace sinew
