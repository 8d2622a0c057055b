#include "omi_vehicles.hpp"

#include "bodies/mass.hpp"
#include "maths.hpp"
#include "physics/dialects/khr_physics.hpp"
#include "physics/dialects/omi_physics.hpp"
#include "vehicles/vehicle_checks.hpp"

#include <algorithm>
#include <map>

namespace sinew::gltf {
namespace {

constexpr std::string_view omi_vehicle = "OMI_vehicle_body";
constexpr std::string_view omi_wheel = "OMI_vehicle_wheel";
constexpr std::string_view omi_thruster = "OMI_vehicle_thruster";
constexpr std::string_view omi_hover_thruster = "OMI_vehicle_hover_thruster";

/// The sample files and Godot have other names for some keys than the specifications.
JsonView either(const JsonView& json, std::string_view key, std::string_view other) {
    return json[key] ? json[key] : json[other];
}

/// These follow from the vehicle's input in every tick.
void warn_of_ratios(const JsonView& json, std::initializer_list<std::string_view> keys, Warnings& warnings) {
    for (const std::string_view key : keys) {
        const JsonView ratio = json[key];
        const std::vector<JsonView> parts = ratio.is_array() ? ratio.items() : std::vector{ratio};
        if (std::ranges::any_of(parts, [](const JsonView& part) { return part.number_or(0) != 0; }))
            ratio.warn(warnings, "is ignored; set the linearActivation and angularActivation of its {}", omi_vehicle);
    }
}

JsonView wheel_entry(const JsonView& json, Warnings& warnings) {
    json.warn_of_other_keys(warnings, {"currentForceRatio", "currentSteeringRatio", "maxForce", "maxPropulsionForce",
                                       "brakingForce", "maxSteeringAngle", "physicsMaterial", "radius", "width",
                                       "suspensionDampingCompression", "suspensionDampingRebound",
                                       "suspensionStiffness", "suspensionTravel"});
    warn_of_ratios(json, {"currentForceRatio", "currentSteeringRatio"}, warnings);
    return json;
}

JsonView thruster_entry(const JsonView& json, Warnings& warnings) {
    json.warn_of_other_keys(warnings, {"currentForceRatio", "currentGimbalRatio", "maxForce", "maxGimbal"});
    warn_of_ratios(json, {"currentForceRatio", "currentGimbalRatio"}, warnings);
    return json;
}

JsonView hover_entry(const JsonView& json, Warnings& warnings) {
    json.warn_of_other_keys(warnings, {"currentHoverRatio", "currentGimbalRatio", "maxHoverEnergy", "maxGimbal"});
    warn_of_ratios(json, {"currentHoverRatio", "currentGimbalRatio"}, warnings);
    return json;
}

class VehicleReader {
public:
    VehicleReader(const SceneDesc& scene, const ReadContext& context)
        : context_(context), wheels_(context.root.extension(omi_wheel)["wheels"], wheel_entry, context),
          thrusters_(context.root.extension(omi_thruster)["thrusters"], thruster_entry, context),
          hover_thrusters_(context.root.extension(omi_hover_thruster)["hoverThrusters"], hover_entry, context),
          bodies_(context.nodes.descs.size()), owners_(context.nodes.descs.size()) {
        for (const auto& [node, body] : scene.bodies) {
            if (node && !body.trigger) bodies_[*node] = &body;
        }
    }

    std::vector<SceneVehicleDesc> read() {
        const JsonView table = context_.root["nodes"];
        for (const NodeIndex node : context_.nodes.hierarchy.order()) {
            if (!context_.nodes.in_scene[node]) continue;
            if (const std::optional<NodeIndex> parent = context_.nodes.descs[node].parent)
                owners_[node] = owners_[*parent];
            const JsonView extensions = table[node]["extensions"];
            if (!extensions) continue;
            if (const JsonView json = extensions[omi_wheel]) read_wheel(node, json);
            if (const JsonView json = extensions[omi_thruster]) read_thruster(node, json, false);
            if (const JsonView json = extensions[omi_hover_thruster]) read_thruster(node, json, true);
            if (const JsonView json = extensions[omi_vehicle]) read_body(node, json);
        }
        std::vector<SceneVehicleDesc> all;
        for (auto& [node, vehicle] : vehicles_) {
            complete_wheels(vehicle);
            const Result<> usable = check_vehicle(vehicle.vehicle).and_then([&] {
                return check_vehicle_input(vehicle.input, vehicle.vehicle);
            });
            if (!usable) table[node].extension(omi_vehicle).refuse("{}", usable.error().message);
            all.push_back(std::move(vehicle));
        }
        return all;
    }

private:
    void read_body(NodeIndex node, const JsonView& json) {
        if (bodies_[node] == nullptr) {
            owners_[node].reset();
            return json.warn(context_.warnings, "is left out, as its node has no body; give it a motion");
        }
        json.warn_of_other_keys(context_.warnings, {"angularActivation", "linearActivation", "gyroTorque", "maxSpeed",
                                                    "pilotSeat", "angularDampeners", "linearDampeners", "useThrottle"});
        const auto activation = [&](std::string_view key) {
            const glm::vec3 given = json[key].vector_or(glm::vec3(0));
            const glm::vec3 used = glm::clamp(given, -1.0F, 1.0F);
            if (used != given) json[key].warn(context_.warnings, "is clamped to the range from -1 to 1");
            return used;
        };
        const glm::vec3 linear = activation("linearActivation");
        const glm::vec3 angular = activation("angularActivation");
        const float max_speed = json["maxSpeed"].number_or(-1);
        owners_[node] = node;
        vehicles_[node] = {.node = node,
                           .vehicle = {.gyro_torque = json["gyroTorque"].vector_or(glm::vec3(0)),
                                       .max_speed = max_speed < 0 ? infinity : max_speed,
                                       .throttle_sets_speed = json["useThrottle"].boolean_or(false) && max_speed >= 0,
                                       .linear_dampeners = json["linearDampeners"].boolean_or(true),
                                       .angular_dampeners = json["angularDampeners"].boolean_or(true)},
                           .input = {.throttle = linear.z,
                                     .steer = angular.y,
                                     .strafe = linear.x,
                                     .lift = linear.y,
                                     .pitch = angular.x,
                                     .roll = angular.z}};
    }

    /// Null, with a warning, if the part is below none.
    SceneVehicleDesc* owner_of(NodeIndex node, const JsonView& json) {
        if (const std::optional<NodeIndex> owner = owners_[node]) return &vehicles_[*owner];
        json.warn(context_.warnings, "is left out, as no node above it is a vehicle; give one {}", omi_vehicle);
        return nullptr;
    }

    [[nodiscard]] Pose pose_on_body(NodeIndex node, NodeIndex owner) const {
        return context_.nodes.hierarchy.frame(node).pose_in(context_.nodes.hierarchy.frame(owner));
    }

    void read_wheel(NodeIndex node, const JsonView& reference) {
        SceneVehicleDesc* owner = owner_of(node, reference);
        if (owner == nullptr) return;
        reference.warn_of_other_keys(context_.warnings, {"wheel"});
        const JsonView json = reference["wheel"].names_an_entry() ? wheels_.at(reference["wheel"], node) : JsonView();
        const Pose pose = pose_on_body(node, owner->node);
        const glm::vec3 scale = glm::abs(context_.nodes.hierarchy.frame(node).scale());
        WheelDesc wheel{.position = pose.position,
                        .rotation = pose.rotation,
                        .radius = json["radius"].positive_or(0.25F) * scale.y,
                        .width = json["width"].positive_or(0.125F) * scale.x,
                        .travel = json["suspensionTravel"].not_negative_or(0.25F) * scale.y,
                        .stiffness = json["suspensionStiffness"].not_negative_or(20000),
                        .compression_damping = json["suspensionDampingCompression"].not_negative_or(2000),
                        .rebound_damping = json["suspensionDampingRebound"].not_negative_or(2000),
                        .max_steer = json["maxSteeringAngle"].number_or(0),
                        .drive_force = either(json, "maxForce", "maxPropulsionForce").not_negative_or(0),
                        .rolling_friction = 0};
        if (json["physicsMaterial"].names_an_entry()) {
            wheel.material = surfaces().with_material_and_filter({}, json, node).material;
            wheel.grip = 1;
        }
        if (const Result<> usable = check_wheel(wheel); !usable) reference.refuse("{}", usable.error().message);
        // Negative for none, until complete_wheels knows the weight on it.
        wheel.brake_torque = json["brakingForce"].number_or(-1) * wheel.radius;
        owner->vehicle.wheels.push_back(std::move(wheel));
        owner->wheel_nodes.push_back(node);
    }

    void read_thruster(NodeIndex node, const JsonView& reference, bool hovers) {
        SceneVehicleDesc* owner = owner_of(node, reference);
        if (owner == nullptr) return;
        const std::string_view key = hovers ? "hoverThruster" : "thruster";
        reference.warn_of_other_keys(context_.warnings, {key});
        const JsonView& json = (hovers ? hover_thrusters_ : thrusters_).at(reference[key], node);
        const Pose pose = pose_on_body(node, owner->node);
        ThrusterDesc thruster{
            .position = pose.position, .rotation = pose.rotation, .max_gimbal = json["maxGimbal"].not_negative_or(0)};
        // A mirror along Z turns it round.
        if (context_.nodes.hierarchy.frame(node).scale().z < 0)
            thruster.rotation = thruster.rotation * glm::quat::wxyz(0, 0, 1, 0);
        (hovers ? thruster.hover_energy : thruster.max_force) = json[hovers ? "maxHoverEnergy" : "maxForce"].number();
        if (const Result<> usable = check_thruster(thruster); !usable) json.refuse("{}", usable.error().message);
        owner->vehicle.thrusters.push_back(thruster);
        owner->thruster_nodes.push_back(node);
    }

    /// What the extension does not say follows from each wheel's share of the mass, and from its place.
    void complete_wheels(SceneVehicleDesc& vehicle) const {
        std::vector<WheelDesc>& wheels = vehicle.vehicle.wheels;
        const auto count = static_cast<float>(wheels.size());
        const float mass = resolve_mass(*bodies_[vehicle.node]).mass;
        float middle = 0;
        for (const WheelDesc& wheel : wheels) middle += wheel.position.z / count;
        for (WheelDesc& wheel : wheels) {
            const bool is_behind = wheel.position.z < middle;
            const float load = mass == infinity ? 1 : mass / count;
            const float holding_torque = load * 9.81F * wheel.radius;
            wheel.inertia = 0.02F * load * wheel.radius * wheel.radius;
            if (wheel.brake_torque < 0) wheel.brake_torque = holding_torque;
            if (is_behind) wheel.handbrake_torque = 2 * holding_torque;
            if (is_behind && wheel.max_steer != 0) wheel.max_steer = -wheel.max_steer;
            // As for a fitted car.
            if (is_behind && !wheel.material) wheel.grip *= 1.2F;
        }
    }

    SurfaceTables& surfaces() {
        if (surfaces_) return *surfaces_;
        const JsonView omi = context_.root.extension(omi_body);
        if (omi["physicsMaterials"]) return surfaces_.emplace(omi, CombineMode::Average, context_);
        return surfaces_.emplace(context_.root.extension(khr_physics), CombineMode::Unset, context_);
    }

    ReadContext context_;
    Table<JsonView> wheels_;
    Table<JsonView> thrusters_;
    Table<JsonView> hover_thrusters_;
    std::optional<SurfaceTables> surfaces_;
    // By node: its solid body, and the nearest vehicle at or above it.
    std::vector<const BodyDesc*> bodies_;
    std::vector<std::optional<NodeIndex>> owners_;
    std::map<NodeIndex, SceneVehicleDesc> vehicles_;
};

} // namespace

std::vector<SceneVehicleDesc> read_vehicles(const SceneDesc& scene, const ReadContext& context) {
    return VehicleReader(scene, context).read();
}

} // namespace sinew::gltf
