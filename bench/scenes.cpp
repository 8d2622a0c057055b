#include "scenes.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace sinew::bench {

World build_world(const Scene& scene, int threads) {
    return build_world_on(WorldDesc().backend, scene, threads);
}

World build_world_on(const std::string& backend, const Scene& scene, int threads) {
    WorldDesc options{.backend = backend, .require_backend = true, .threads = threads};
    if (scene.ragdoll_iteration_factor) options.physics.ragdoll_iteration_factor = *scene.ragdoll_iteration_factor;
    World world = must(World::create(options));
    add_layout(world, scene);
    return world;
}

double widest_joint_gap_mm(const World& world) {
    float widest = 0;
    for (const JointId joint : world.joints())
        widest = std::max(widest, must(world.joint_position(joint, JointAxis::Distance)));
    return 1000.0 * widest;
}

void give_up(const Error& error) {
    std::fprintf(stderr, "sinew_bench: %s: %s\n", error.operation.c_str(), error.message.c_str());
    std::exit(1);
}

} // namespace sinew::bench
