#include "gallery.hpp"

#include <sinew/gltf.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace sinew::gallery {
namespace {

constexpr std::uint32_t game_ids_of_a_sample = 256;

std::vector<Sample>& registry() {
    static std::vector<Sample> all;
    return all;
}

} // namespace

bool add(const Sample& sample) {
    const auto order = [](const Sample& it) { return std::pair(it.topic, it.name); };
    registry().insert(std::ranges::upper_bound(registry(), order(sample), {}, order), sample);
    return true;
}

std::span<const Sample> samples() {
    return registry();
}

const Sample* find_sample(std::string_view name) {
    const auto found = std::ranges::find(registry(), name, &Sample::name);
    return found == registry().end() ? nullptr : &*found;
}

std::string_view title_of(Topic topic) {
    constexpr std::array titles{"Rigid bodies",        "Gameplay",         "Animation", "Ragdolls",
                                "Saving and networks", "Assets and tools", "Benchmarks"};
    return titles.at(std::to_underlying(topic));
}

SceneDesc load_model(std::string_view glb) {
    return load_gltf_from_bytes(std::as_bytes(std::span(glb))).value().scene;
}

Setup set_up(const Sample& sample) {
    Setup setup{.desc = sample.model != nullptr ? load_model(sample.model()) : SceneDesc{}, .sample = &sample};
    if (sample.describe != nullptr) sample.describe(setup.desc);
    setup.startup = prepare_scene(setup.desc, sample.startup).value();
    return setup;
}

Scene create_scene(const Setup& setup, WorldDesc world) {
    if (setup.sample != nullptr) world.max_game_id = game_ids_of_a_sample;
    Scene scene = Scene::create(setup.desc, std::move(world)).value();
    start_scene(scene, setup.startup).value();
    if (setup.sample != nullptr && setup.sample->build != nullptr) setup.sample->build(scene, scene.world());
    return scene;
}

} // namespace sinew::gallery
