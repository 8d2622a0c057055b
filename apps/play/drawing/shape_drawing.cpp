#include "shape_drawing.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <numeric>
#include <ranges>
#include <utility>

namespace sinew::play {
namespace {

constexpr glm::vec4 ground_color{0.36F, 0.37F, 0.38F, 1};
constexpr glm::vec4 static_color{0.24F, 0.29F, 0.37F, 1};
constexpr glm::vec4 kinematic_color{0.33F, 0.2F, 0.62F, 1};
constexpr glm::vec4 trigger_color{0.9F, 0.75F, 0.1F, 0.25F};
constexpr glm::vec4 cosmetic_color{0.55F, 0.42F, 0.28F, 1};
constexpr glm::vec4 tyre_color{0.05F, 0.05F, 0.055F, 1};
constexpr glm::vec4 water_color{0.05F, 0.3F, 0.7F, 0.3F};
constexpr std::array<glm::vec4, 5> palette{{{0.8F, 0.26F, 0.07F, 1},
                                            {0.08F, 0.33F, 0.68F, 1},
                                            {0.8F, 0.53F, 0.08F, 1},
                                            {0.1F, 0.48F, 0.27F, 1},
                                            {0.66F, 0.12F, 0.16F, 1}}};

glm::vec4 color_of(BodyId body, const BodyDesc& desc) {
    if (desc.trigger) return trigger_color;
    if (!desc.shape.empty() && std::holds_alternative<Plane>(*desc.shape.geometry())) return ground_color;
    if (desc.motion != MotionType::Dynamic) return desc.motion == MotionType::Static ? static_color : kinematic_color;
    return glm::mix(palette[body.index() % palette.size()], ground_color, desc.asleep ? 0.3F : 0.0F);
}

/// A corner takes the mean normal of the triangles that meet there at under 35 degrees, so that only round shapes look
/// round.
std::vector<Vertex> with_normals(std::span<const DebugVertex> corners) {
    std::vector<glm::vec3> faces;
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const glm::vec3 across =
            glm::cross(corners[i + 1].position - corners[i].position, corners[i + 2].position - corners[i].position);
        faces.push_back(across / std::max(glm::length(across), 1e-30F));
    }
    const auto place = [&](std::size_t i) {
        return std::array{corners[i].position.x, corners[i].position.y, corners[i].position.z};
    };
    std::vector<std::size_t> order(corners.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, place);

    constexpr std::size_t most_neighbours = 64;
    std::vector<Vertex> vertices(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        vertices[i] = {corners[i].position, faces[i / 3]};
        for (const std::size_t other :
             std::ranges::equal_range(order, place(i), {}, place) | std::views::take(most_neighbours)) {
            if (other != i && glm::dot(faces[i / 3], faces[other / 3]) > 0.82F) vertices[i].normal += faces[other / 3];
        }
    }
    return vertices;
}

void draw_cloth(const World& world, ClothId cloth, Picture& picture) {
    const ClothDesc desc = world.cloth_desc(cloth).value();
    std::vector<glm::vec3> positions(desc.vertices.size());
    std::vector<glm::vec3> normals(positions.size());
    world.interpolated_cloth_into(cloth, positions, normals).value();
    std::vector<Vertex> vertices;
    vertices.reserve(positions.size());
    for (std::size_t i = 0; i < positions.size(); ++i) vertices.push_back({positions[i], normals[i]});
    const glm::vec4 color = palette[(cloth.index() + 2) % palette.size()];
    picture.batches.push_back({picture.passing_mesh(vertices, desc.triangles), {.roughness = 1}, {{.color = color}}});
    for (const std::uint32_t end : desc.segments) picture.overlay.lines.push_back({positions[end], {90, 60, 30, 255}});
}

} // namespace

void ShapeDrawing::draw(const Scene& scene, const ModelDrawing* model, Picture& picture) {
    const World& world = scene.world();
    for (const BodyId body : world.bodies()) {
        const BodyDesc desc = world.body_desc(body).value();
        if (desc.enabled &&
            (model == nullptr || !model->shows(scene, body, desc.trigger ? MotionType::Static : desc.motion)))
            add(desc.shape, world.interpolated_pose(body).value(), color_of(body, desc));
    }
    for (const CosmeticBodyId body : world.cosmetic_bodies())
        add(world.cosmetic_body_desc(body)->shape, world.interpolated_pose(body).value(), cosmetic_color);
    for (const VehicleId vehicle : world.vehicles()) {
        if (model == nullptr || !model->shows_wheels(scene, world.vehicle_body(vehicle).value()))
            add_wheels(world, vehicle);
    }
    for (const ClothId cloth : world.cloths()) {
        if (world.cloth_state(cloth)->enabled && (model == nullptr || !model->shows(cloth)))
            draw_cloth(world, cloth, picture);
    }
    if (model == nullptr || model->content()->meshes.nodes.empty()) add_water(world);

    std::erase_if(entries_, [](const auto& it) { return it.second.solid.empty() && it.second.clear.empty(); });
    for (Entry& entry : entries_ | std::views::values) {
        if (!entry.solid.empty())
            picture.batches.push_back({&entry.mesh, {.chequer_size = 1}, std::exchange(entry.solid, {})});
        if (!entry.clear.empty())
            picture.batches.push_back({&entry.mesh, {.blend = true}, std::exchange(entry.clear, {})});
    }
}

void ShapeDrawing::outline(const World& world, BodyId body, Picture& picture) {
    if (const Shape shape = world.body_desc(body).value().shape; shape != outlined_) {
        outlined_ = shape;
        outline_.clear();
        debug_draw_shape(shape, {.colliders = true}, outline_);
    }
    const Pose pose = world.interpolated_pose(body).value();
    for (const DebugVertex& vertex : outline_.lines)
        picture.overlay.lines.push_back({pose.position + pose.rotation * vertex.position, {255, 240, 120, 255}});
}

void ShapeDrawing::add(const Shape& shape, const Pose& pose, glm::vec4 color, glm::vec3 scale) {
    if (shape.empty()) return;
    const auto [place, is_new] = entries_.try_emplace(shape.geometry());
    Entry& entry = place->second;
    if (is_new) {
        DebugLists lists;
        debug_draw_shape(shape, {.solid_colliders = true, .plane_size = 1000}, lists);
        std::vector<std::uint32_t> indices(lists.triangles.size());
        std::iota(indices.begin(), indices.end(), 0U);
        entry.shape = shape;
        entry.mesh.upload(with_normals(lists.triangles), indices);
    }
    const glm::mat4 matrix =
        glm::scale(glm::translate(glm::mat4(1), pose.position) * glm::mat4_cast(pose.rotation), scale);
    (color.a < 1 ? entry.clear : entry.solid).push_back({matrix, color});
}

void ShapeDrawing::add_wheels(const World& world, VehicleId vehicle) {
    static const Shape tyre = Compound{{{Cylinder{1, 1}, {}, glm::angleAxis(glm::radians(90.0F), glm::vec3(0, 0, 1))}}};
    const std::vector<WheelDesc> wheels = world.vehicle_desc(vehicle).value().wheels;
    const std::vector<Pose> poses = world.interpolated_wheel_poses(vehicle).value();
    for (std::size_t i = 0; i < wheels.size(); ++i)
        add(tyre, poses[i], tyre_color, {wheels[i].width, wheels[i].radius, wheels[i].radius});
}

void ShapeDrawing::add_water(const World& world) {
    for (const ForceId force : world.forces()) {
        const ForceDesc desc = world.force_desc(force).value();
        if (desc.enabled && desc.volume && std::holds_alternative<Buoyancy>(desc.generator))
            add(desc.volume->shape, desc.volume->pose, water_color);
    }
}

} // namespace sinew::play
