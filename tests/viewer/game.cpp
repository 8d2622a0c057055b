// Stands for users' games. It runs the one that its argument names, which writes to the working folder what
// apps/viewer/test opens.

#include <sinew/gltf.hpp>
#include <sinew/replay_page.hpp>
#include <sinew/sinew.hpp>

#include <fstream>
#include <string_view>

namespace {

using namespace sinew;

World weightless_world() {
    return World::create({.threads = 1, .physics = {.gravity = {0, 0, 0}}}).value();
}

void run(World& world, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) world.step().value();
}

/// Ticks 1 to 20, and then 11 to 30.
void rollback() {
    World world = weightless_world();
    const auto add_box = [&](glm::vec3 position) {
        return world.create_body({.shape = Box{{0.5F, 0.5F, 0.5F}}, .position = position, .mass = 1}).value();
    };
    const BodyId ball =
        world.create_body({.shape = Sphere{0.3F}, .linear_velocity = {3, 0, 0}, .user_data = ~0ULL}).value();
    world
        .create_joint({.type = JointType::Hinge,
                       .a = the_world,
                       .b = add_box({-3, 0, 0}),
                       .placement = Anchor{.point = {-3, 1, 0}}})
        .value();
    world
        .create_force(
            {.generator = Spring{.a = add_box({0, 0, 3}), .b = the_world, .point_b = {0, 2, 3}, .stiffness = 10}})
        .value();
    const auto ring = [&](float radius) -> ForceDesc {
        return {.generator =
                    GravityZone{.type = GravityType::Torus, .acceleration = 0, .radius = radius, .carrier = ball}};
    };
    const ForceId zone = world.create_force(ring(0.75F)).value();

    world.start_recording().value();
    run(world, 10);
    const Snapshot saved = world.snapshot().value();
    add_box({0, 3, 0});
    run(world, 10);
    world.restore(saved).value();
    run(world, 15);
    world.set_force(zone, ring(1.25F)).value();
    run(world, 5);
    world.stop_recording()->save("rollback").value();
}

/// 1,200 rollbacks of one tick each, and then as many frames again with none. It is recorded from tick 5 on.
void netcode() {
    World world = weightless_world();
    world.create_body({.shape = Box{{0.5F, 0.5F, 0.5F}}, .angular_velocity = {0, 1, 0}}).value();
    run(world, 5);
    world.start_recording().value();
    for (int i = 0; i < 1200; ++i) {
        const Snapshot saved = world.snapshot().value();
        run(world, 1);
        world.restore(saved).value();
        run(world, 1);
    }
    run(world, 2400);
    world.stop_recording()->save("netcode").value();
}

/// Instances of level.gltf and figure.glb that come and go, with a frame after each change.
void instances() {
    Scene scene =
        Scene::create(load_gltf("level.gltf")->scene, {.threads = 1, .physics = {.gravity = {0, 0, 0}}}).value();
    const AssetIndex figure = scene.add_asset(load_gltf("figure.glb")->scene).value();
    ReplayPage page({.model = pack_glb("level.gltf")->bytes});
    page.set_model(figure, pack_glb("figure.glb")->bytes);
    const auto show = [&] {
        scene.step().value();
        page.capture(scene);
    };
    page.capture(scene);

    const Snapshot saved = scene.world().snapshot().value();
    const InstanceId copy = scene.spawn(0, {.position = {0, 0, 10}}).value();
    show();
    scene.despawn(copy).value();
    show();
    // The figures now get the nodes that the copy had.
    scene.world().restore(saved).value();
    for (const float x : {-5.0F, -10.0F}) scene.spawn(figure, {.position = {x, 0, 0}}).value();
    show();
    std::ofstream("instances.html", std::ios::binary) << page.html().value();
}

} // namespace

int main(int argc, char** argv) {
    const std::string_view game = argc == 2 ? argv[1] : "";
    if (game == "rollback")
        rollback();
    else if (game == "netcode")
        netcode();
    else if (game == "instances")
        instances();
    else
        return 2;
}
