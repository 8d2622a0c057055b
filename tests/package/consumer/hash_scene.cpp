// Prints the hash of a scene after 120 ticks.
#include <sinew/gltf.hpp>

#include <cinttypes>
#include <cstdio>

int main(int, char** arguments) {
    auto scene = sinew::Scene::create(sinew::load_gltf(arguments[1]).value().scene).value();
    for (int tick = 0; tick < 120; ++tick) scene.step().value();
    std::printf("%016" PRIx64 "\n", scene.hash());
}
