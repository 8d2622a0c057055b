// A figure walks up stairs with another's clips, plants its feet, watches a ball and swings its tail.
// usage: walk_upstairs FIGURE.glb CLIPS.glb [PAGE.html], with the tailed figure and the humanoid of tools/.

#include <sinew/gltf.hpp>
#include <sinew/replay_page.hpp>
#include <sinew/retargeting.hpp>
#include <sinew/sinew.hpp>

#include <cstdio>
#include <fstream>

namespace {

constexpr float rise = 0.16F;
constexpr float tread = 0.34F;

void build_stairs(sinew::World& world) {
    world.create_body({.shape = sinew::Plane{}, .motion = sinew::MotionType::Static}).value();
    for (const float stair : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F, 5.0F}) {
        const float depth = 4 - tread * stair;
        world
            .create_body({.shape = sinew::Box{{1.6F, rise, depth}},
                          .motion = sinew::MotionType::Static,
                          .position = {0, rise * (stair + 0.5F), 5.2F - depth / 2}})
            .value();
    }
}

} // namespace

int main(int count, char** words) {
    if (count < 3) return std::fputs("usage: walk_upstairs FIGURE.glb CLIPS.glb [PAGE.html]\n", stderr), 2;
    sinew::SceneDesc figure = sinew::load_gltf(words[1]).value().scene;
    sinew::add_clips(figure, sinew::retarget_clips(sinew::load_gltf(words[2]).value().scene, figure).value().clips);
    sinew::Scene scene = sinew::Scene::create(figure).value();
    sinew::World& world = scene.world();
    const auto node = [&](const char* name) { return scene.find_node(name).value(); };
    const auto place = [&](const char* name) { return scene.world_transform(node(name)).value().translation; };
    build_stairs(world);

    const sinew::CharacterId hero = world.create_character({.radius = 0.25F}).value();
    scene.bind(node("Lemur"), world.character_body(hero).value()).value();
    const sinew::ClipIndex idle = scene.find_clip("idle").value();
    scene.play({.blend_space = {{idle, 0}, {scene.find_clip("walk").value(), 1.2F}}, .blend_x = 1.2F}).value();
    world.set_walk_velocity(hero, {0, 0, 1.2F}).value();
    scene.set_foot_planting({.feet = {{node("mixamorig:LeftFoot")}, {node("mixamorig:RightFoot")}}}).value();

    const glm::vec3 ball{1.5F, 2.4F, 4};
    world.create_body({.shape = sinew::Sphere{0.1F}, .motion = sinew::MotionType::Static, .position = ball}).value();
    scene
        .create_ik({.node = node("mixamorig:Head"),
                    .type = sinew::IkType::LookAt,
                    .root = node("mixamorig:Neck"),
                    .target = ball,
                    .max_angle = 1.2F})
        .value();

    sinew::ReplayPage page({.title = "Upstairs", .model = sinew::pack_glb(words[1]).value().bytes});
    float widest_swing = 0;
    for (int tick = 0; tick < 240; ++tick) {
        if (tick == 170) {
            world.set_walk_velocity(hero, {}).value();
            scene.play({.clip = idle, .fade = 0.4F, .inertialize = true}).value();
        }
        scene.step().value();
        page.capture(scene);
        widest_swing = std::max(widest_swing, std::abs(place("Tail5").x - place("Tail1").x));
    }
    std::printf("The ankles end %.2f and %.2f m up, and the tail has swung by %.2f m\n", place("mixamorig:LeftFoot").y,
                place("mixamorig:RightFoot").y, widest_swing);
    if (count > 3) std::ofstream(words[3]) << page.html().value();
}
