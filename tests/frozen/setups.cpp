#include "setups.hpp"

namespace sinew::frozen {
namespace {

using enum TrackProperty;

SceneBodyDesc floor_body() {
    return {.body = {.shape = Plane{}, .motion = MotionType::Static}};
}

/// Children come before their parents here and there, so that the order of nodes is not depth-first.
SceneDesc crane() {
    SceneDesc desc{.scale = 0.5F};
    desc.nodes = {{"Hook", 3, {{0, -1, 0}}},  {"Tower", {}, {{0, 6, 0}}}, {"Crate", {}, {{6, 3, 0}}},
                  {"Jib", 1, {{2, 0, 0}}},    {"Flag", 1, {{0, 1, 0}}},   {"Load", {}, {{2, 3, 0}}},
                  {"Lamp", 4, {{0, 0, 1}}},   {"Gate", {}, {{-6, 1, 0}}}, {"Marker", {}, {{0, 1, 8}}},
                  {"Barrel", {}, {{9, 1, 4}}}};
    desc.bodies = {{0, {.shape = Sphere{0.1F}, .motion = MotionType::Kinematic}},
                   {2, {.shape = Box{}}},
                   {5, {.shape = Box{glm::vec3(0.4F)}}},
                   {7, {.shape = Box{}, .motion = MotionType::Kinematic}},
                   {7, {.shape = Sphere{1}, .motion = MotionType::Kinematic, .trigger = true}},
                   {9, {.shape = Cylinder{}}},
                   floor_body()};
    desc.joints = {{.type = JointType::Distance, .a = 5, .b = 0}};
    desc.clips = {{"Slew", {{1, Rotation, Interpolation::Linear, {0, 2}, {0, 0, 0, 1, 0, 0.6F, 0, 0.8F}}}},
                  {"Hoist",
                   {{0, Translation, Interpolation::Linear, {0, 1, 2}, {0, -1, 0, 0, -0.5F, 0, 0, -1, 0}},
                    {4, Scale, Interpolation::Step, {0, 0.25F}, {1, 1, 1, 2, 1, 1}},
                    {6, Translation, Interpolation::Linear, {0, 2}, {0, 0, 1, 1, 0, 1}}}},
                  {"Carry", {{9, Translation, Interpolation::Linear, {0, 3}, {9, 1, 4, 9, 4, 4}}}}};
    desc.forces = {{2, {.generator = Vortex{.swirl = 2}, .enabled = false}}};
    desc.cues = {{0.1, ImpulseCue{2, {500, 0, 0}}},
                 {0.2, ForceCue{0, true}},
                 {0.7, MotionCue{7, MotionType::Dynamic}},
                 {0.8, PlayDesc{.clip = 1, .fade = 0.2F, .layer = 3, .mask = {{4, 0.5F}}}}};
    return desc;
}

SceneDesc cart() {
    return {.nodes = {{"Wheel", 1, {{0, 0, 1}}}, {"Cart", {}, {{0, 1, 0}}}},
            .bodies = {{1, {.shape = Box{}}}},
            .clips = {{"Roll", {{0, Rotation, Interpolation::Linear, {0, 1}, {0, 0, 0, 1, 0, 0, 1, 0}}}}}};
}

SceneDesc with_floor(SceneDesc desc) {
    desc.bodies.push_back(floor_body());
    return desc;
}

SceneDesc fitted(SceneDesc desc) {
    desc.ragdolls = fit_ragdolls(desc).value();
    return desc;
}

/// Adds the nodes and skins of another figure, 3 m to the side.
SceneDesc side_by_side(SceneDesc desc, const SceneDesc& other) {
    const auto first = static_cast<NodeIndex>(desc.nodes.size());
    for (NodeDesc node : other.nodes) {
        if (node.parent)
            *node.parent += first;
        else
            node.local.translation.x += 3;
        desc.nodes.push_back(node);
    }
    for (SkinDesc skin : other.skins) {
        for (NodeIndex& joint : skin.joints) joint += first;
        for (SkinMesh& mesh : skin.meshes) mesh.node += first;
        desc.skins.push_back(skin);
    }
    desc.nodes.push_back({"Rock", {}, {{-4, 0.5F, 0}}});
    desc.bodies.push_back({static_cast<NodeIndex>(desc.nodes.size() - 1), {.shape = Box{}}});
    return desc;
}

} // namespace

World empty_world(WorldDesc desc) {
    World world = World::create(std::move(desc)).value();
    const auto thrust = [](const ForceInput& input) {
        return Wrench{{0, input.parameters[0], 0}, {input.parameters[1], 0, 0}};
    };
    world.define_force("thruster", thrust).value();
    return world;
}

std::vector<SceneDesc> assets_of(std::string_view state, const std::filesystem::path& models) {
    const auto model = [&](const char* name) { return load_gltf(models / name).value().scene; };
    if (state == "mid_fade") return {crane(), cart()};
    if (state.starts_with("authored")) return {with_floor(model("rigged_hound.glb"))};
    if (state == "two_figures")
        return {with_floor(fitted(side_by_side(model("person.glb"), model("rigged_hound.glb"))))};
    if (state == "run_showcase") return {model("showcase.glb")};
    return {with_floor(fitted(model("person.glb")))};
}

Scene scene_of(const std::vector<SceneDesc>& assets, WorldDesc desc) {
    Scene scene = Scene::create(assets[0], std::move(desc)).value();
    for (std::size_t i = 1; i < assets.size(); ++i) scene.add_asset(assets[i]).value();
    return scene;
}

} // namespace sinew::frozen
