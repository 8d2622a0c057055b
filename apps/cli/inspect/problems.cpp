#include "../failure.hpp"
#include "report.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace sinew::cli {
namespace {

/// An iterative solver converges slowly where a light body holds a much heavier one.
constexpr float extreme_mass_ratio = 100;
constexpr float tolerated_metres = 0.01F;
constexpr float tolerated_degrees = 2;
/// Metres that few crates or characters reach, and that most exceed when centimetres are read as metres.
constexpr float suspect_size = 20;
/// Seconds: enough to find the contacts, and too short to move anything.
constexpr double probing_step = 1e-6;

float longest(glm::vec3 size) {
    return std::max({size.x, size.y, size.z});
}

float thickness_of(const BodyEntry& body) {
    return body.size ? std::min({body.size->x, body.size->y, body.size->z}) : infinity;
}

bool is_dynamic(const BodyEntry& body) {
    return body.row.motion == "dynamic";
}

class Examiner {
public:
    Examiner(Report& report, const SceneDesc& desc, Scene& scene)
        : report_(report), desc_(desc), scene_(scene), world_(scene.world()) {}

    void check_presence() {
        if (!report_.bodies.empty()) return;
        warn("no_physics", {},
             fmt::format("the file has no physics: no node has a motion, a collider or a trigger; {}",
                         desc_.skins.empty() ? "export it with KHR_physics_rigid_bodies"
                                             : "sinew rig, or sinew run --ragdoll, fits a ragdoll to its skin"));
    }

    void check_scale() {
        std::vector<float> sizes;
        for (const BodyEntry& body : report_.bodies) {
            if (is_dynamic(body) && body.size) sizes.push_back(longest(*body.size));
        }
        for (const SkinDesc& skin : desc_.skins) {
            if (skin.joints.size() > 1) sizes.push_back(skeleton_size(skin));
        }
        if (sizes.empty()) return;
        std::ranges::sort(sizes);
        const float median = sizes[(sizes.size() - 1) / 2];
        if (median < suspect_size) return;
        warn("scale", {},
             fmt::format("what moves is typically {:.4g} m across, and will seem to fall slowly; if the file is in "
                         "centimetres, give --scale {:g}",
                         median, desc_.scale / 100));
    }

    void check_mass_ratio(const JointEntry& joint) {
        if (!joint.a || !joint.b) return;
        const BodyEntry* light = &entry_of(std::get<BodyId>(joint.desc.a));
        const BodyEntry* heavy = &entry_of(std::get<BodyId>(joint.desc.b));
        if (light->row.mass > heavy->row.mass) std::swap(light, heavy);
        const auto yields = [](const BodyEntry* body) { return is_dynamic(*body) || body->in_ragdoll; };
        if (!yields(light) || !yields(heavy) || light->row.mass == 0) return;
        const float ratio = heavy->row.mass / light->row.mass;
        if (ratio <= extreme_mass_ratio) return;
        warn("mass_ratio", {*heavy->row.node, *light->row.node},
             fmt::format("{} has {:.4g} times the mass of {}, so the joint between them may stretch or jitter; bring "
                         "the masses closer",
                         label(*heavy->row.node), ratio, label(*light->row.node)));
    }

    /// A soft limit may be meant to start loaded, and a ragdoll's limits widen to hold its pose.
    void check_limits(const JointEntry& joint) {
        if (joint.in_ragdoll) return;
        for (const AxisControl& control : joint.desc.controls) {
            if (!control.limit || control.limit->stiffness != infinity) continue;
            const float position = world_.joint_position(joint.id, control.axis).value();
            const float excess = std::max(control.limit->min - position, position - control.limit->max);
            const bool turns = is_turn(control.axis);
            const float shown = turns ? glm::degrees(excess) : excess;
            if (shown <= (turns ? tolerated_degrees : tolerated_metres)) continue;
            warn("joint_violated", {joint.node},
                 fmt::format("the joint of {} starts {:.3g} {} outside its limit on {}, and will snap into place; move "
                             "its two nodes to where the limit holds",
                             label(joint.node), shown, turns ? "degrees" : "m", axis_word(control.axis)));
        }
    }

    /// A body can skip an obstacle if one tick takes it further than both are thick.
    void check_tunnelling(const BodyEntry& body) {
        if (!is_dynamic(body) || !body.size) return;
        const BodyDesc desc = world_.body_desc(body.row.id).value();
        if (desc.continuous) return;
        const auto dt = static_cast<float>(world_.clock_settings().fixed_dt);
        // An open mesh has no thickness, but is met within the margin.
        const float thickness = std::max(thickness_of(body), world_.physics_settings().contact_margin);
        float speed = glm::length(desc.linear_velocity);
        if (speed * dt <= thickness) {
            const auto below = world_.cast_ray({.origin = desc.position}, {.ignore = std::span(&body.row.id, 1)});
            if (!below || !*below || desc.gravity_factor <= 0 || is_jointed(body)) return;
            const float gravity = glm::length(world_.physics_settings().gravity) * desc.gravity_factor;
            // Its speed once it has fallen onto what is below: v^2 = u^2 + 2 g h.
            speed = std::sqrt(speed * speed + 2 * gravity * (*below)->distance);
            if (speed * dt <= thickness + thickness_of(entry_of((*below)->body))) return;
        }
        warn("tunnelling", {*body.row.node},
             fmt::format("{} is {:.3g} m thick and will move {:.3g} m in a tick, so it can pass through thin things; "
                         "set continuous in its extras.sinew",
                         label(*body.row.node), thickness_of(body), speed * dt));
    }

    /// The solver's own contacts leave out what filters, layers and joints keep apart.
    void check_overlaps() {
        for (const BodyEntry& body : report_.bodies) {
            if (is_dynamic(body)) world_.wake(body.row.id).value();
        }
        if (const Result<> stepped = scene_.step(probing_step); !stepped)
            throw Failure{ExitStatus::RunFailed, stepped.error().message};
        for (const Event& event : world_.events()) {
            if (event.type != EventType::ContactBegin) continue;
            const BodyEntry& a = entry_of(event.a);
            const BodyEntry& b = entry_of(event.b);
            if (!is_dynamic(a) && !is_dynamic(b)) continue;
            float depth = event.contact.depth;
            const std::vector<ContactPoint> points = world_.contact_points(event.a, event.b).value();
            for (const ContactPoint& point : points) depth = std::max(depth, point.depth);
            if (depth <= tolerated_metres) continue;
            warn("overlap", {*a.row.node, *b.row.node},
                 fmt::format("{} and {} start {:.3g} m inside each other, and will be pushed apart; move one, or give "
                             "them a collision filter",
                             label(*a.row.node), label(*b.row.node), depth));
        }
    }

private:
    void warn(std::string_view kind, std::vector<NodeIndex> nodes, std::string message) {
        // Several joints may stand for one of the file.
        if (!report_.warnings.empty() && report_.warnings.back().message == message) return;
        report_.warnings.push_back({kind, std::move(nodes), std::move(message)});
    }

    [[nodiscard]] const BodyEntry& entry_of(BodyId body) const { return report_.bodies[body.index()]; }

    [[nodiscard]] std::string label(NodeIndex node) const {
        const std::string& name = desc_.nodes[node].name;
        return name.empty() ? fmt::format("node {}", node) : fmt::format("node {} {:?}", node, name);
    }

    [[nodiscard]] bool is_jointed(const BodyEntry& body) const {
        return std::ranges::any_of(report_.joints, [&](const JointEntry& joint) {
            return joint.a == body.row.node || joint.b == body.row.node;
        });
    }

    [[nodiscard]] float skeleton_size(const SkinDesc& skin) const {
        glm::vec3 low(infinity);
        glm::vec3 high(-infinity);
        for (const NodeIndex bone : skin.joints) {
            const glm::vec3 position = scene_.world_transform(bone).value_or(Transform{}).translation;
            low = glm::min(low, position);
            high = glm::max(high, position);
        }
        return longest(high - low);
    }

    Report& report_;
    const SceneDesc& desc_;
    Scene& scene_;
    World& world_;
};

} // namespace

void find_problems(Report& report, const SceneDesc& desc, Scene& scene) {
    Examiner examiner(report, desc, scene);
    examiner.check_presence();
    examiner.check_scale();
    for (const JointEntry& joint : report.joints) examiner.check_mass_ratio(joint);
    for (const JointEntry& joint : report.joints) examiner.check_limits(joint);
    for (const BodyEntry& body : report.bodies) examiner.check_tunnelling(body);
    examiner.check_overlaps();
}

} // namespace sinew::cli
