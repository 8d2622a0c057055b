#pragma once

#include <sinew/debug_draw.hpp>
#include <sinew/scene.hpp>
#include <sinew/startup.hpp>

#include <span>
#include <string_view>

// Small scenes, one for each feature of the manual. `sinew play` shows them, and the tests run them with no window.
// Whatever fails here throws its Error in a std::bad_expected_access.

namespace sinew::gallery {

/// The parts of the manual, in its order.
enum class Topic : std::uint8_t { RigidBodies, Gameplay, Animation, Ragdolls, Saving, Assets, Benchmarks };

/// Where the camera starts.
struct View {
    glm::vec3 target{0, 1, 0};
    float distance = 10;  ///< m.
    bool follows = false; ///< Whether it goes with the body whose game id is 1, or else with a vehicle.
};

/// Its functions keep no state and no handles, so that a restore takes all of it back. They find things by game id.
struct Sample {
    std::string_view name; ///< Of its page in the manual, and with _ for - of its file.
    Topic topic = Topic::RigidBodies;
    std::string_view hint; ///< What it shows, and what to try.
    View view{};
    DebugOptions overlays{};
    std::string_view (*model)() = nullptr; ///< A .glb file. A sample that has one adds no other asset.
    StartupOptions startup{};
    void (*describe)(SceneDesc& desc) = nullptr;
    void (*build)(Scene& scene, World& world) = nullptr;
    void (*after_tick)(Scene& scene, World& world) = nullptr;
    void (*draw)(const World& world, DebugLists& lists) = nullptr;
};

/// For a sample's file to call as the program starts.
bool add(const Sample& sample);
/// By topic, and then by name.
std::span<const Sample> samples();
/// Null if none has that name.
const Sample* find_sample(std::string_view name);
std::string_view title_of(Topic topic);

/// All that it takes to make a scene, and to make it again.
struct Setup {
    SceneDesc desc{};
    Startup startup{};
    const Sample* sample = nullptr;
};

SceneDesc load_model(std::string_view glb);
Setup set_up(const Sample& sample);
Scene create_scene(const Setup& setup, WorldDesc world);

} // namespace sinew::gallery
