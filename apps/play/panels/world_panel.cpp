#include "panels.hpp"

#include <sinew/backend.hpp>

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace sinew::play {
namespace {

void show_backends(Session& session) {
    const std::string current(session.world().backend_name());
    if (!ImGui::BeginCombo("Backend", current.c_str())) return;
    for (const std::string& name : backend::names()) {
        if (ImGui::Selectable(name.c_str(), name == current) && name != current)
            session.attempt([&] { session.switch_backend(name); });
    }
    ImGui::EndCombo();
}

void show_settings(Session& session) {
    ClockSettings clock = session.world().clock_settings();
    auto rate = static_cast<float>(1 / clock.fixed_dt);
    if (field("Ticks a second", rate, 5, 1000)) {
        clock.fixed_dt = 1 / double{rate};
        session.edit([clock](Scene& scene) {
            scene.world().set_clock_settings(clock).value();
            discard_waiting_time(scene.world());
        });
    }
    PhysicsSettings physics = session.world().physics_settings();
    if (any({field("Gravity, m/s2", physics.gravity),
             ImGui::SliderInt("Iterations", &physics.velocity_iterations, 2, 60),
             field("Allow sleep", physics.allow_sleep)})) {
        edit_world(session, &World::set_physics_settings, physics);
    }
    auto environment = static_cast<Environment>(255);
    if (choice("Environment", environment, {"Earth", "Moon", "Space", "Underwater", "Windy"}))
        edit_world(session, &World::set_environment, environment);
}

void show_profiles(Session& session) {
    static std::string new_name;
    const bool entered =
        ImGui::InputTextWithHint("##name", "A new profile's name", &new_name, ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::SameLine();
    if (ImGui::Button("Add") || entered) {
        const std::string name = new_name.empty() ? fmt::format("Tick {}", session.timeline().now()) : new_name;
        if (session.attempt([&] {
                session.timeline().with_nothing_held(
                    [&](World& world) { session.profiles().add(name, world).value(); });
            }))
            new_name.clear();
    }
    int row = 0;
    for (const std::string& name : session.profiles().names()) {
        if (text_row(name, name == session.profiles().active(), row++))
            session.attempt([&] { session.switch_profile(name); });
    }
    const std::optional<std::string> active = session.profiles().active();
    if (!active) return;
    if (ImGui::Button("Save over it"))
        session.attempt([&] {
            session.timeline().with_nothing_held(
                [&](World& world) { session.profiles().update(*active, world).value(); });
        });
    ImGui::SameLine();
    if (ImGui::Button("Remove it")) session.profiles().remove(*active);
}

} // namespace

void show_world(Session& session) {
    show_backends(session);
    if (section("Settings")) show_settings(session);
    if (section("Profiles")) show_profiles(session);
}

void show_times(Session& session) {
    const Statistics statistics = session.world().statistics();
    const TickTimes& world = statistics.seconds;
    const double whole = std::max(session.timeline().tick_seconds(), world.total);
    const double listed =
        world.prepare + world.forces + world.characters + world.solve + world.read_back + world.events;
    const std::array<std::pair<const char*, double>, 9> phases{{{"Whole tick", whole},
                                                                {"Clips and nodes", whole - world.total},
                                                                {"Targets", world.prepare},
                                                                {"Forces", world.forces},
                                                                {"Characters", world.characters},
                                                                {"Solver", world.solve},
                                                                {"Reading back", world.read_back},
                                                                {"Events", world.events},
                                                                {"The rest", std::max(world.total - listed, 0.0)}}};
    // Smoothed, so that the figures can be read.
    static std::array<double, phases.size()> shown{};
    for (std::size_t i = 0; i < phases.size(); ++i) {
        shown[i] += (phases[i].second - shown[i]) * (session.paused ? 1 : 0.1);
        const auto share = static_cast<float>(shown[0] > 0 ? shown[i] / shown[0] : 0);
        ImGui::ProgressBar(share, {ImGui::CalcItemWidth(), 0}, fmt::format("{:.3f} ms", 1000 * shown[i]).c_str());
        ImGui::SameLine();
        ImGui::TextUnformatted(phases[i].first);
    }
    show_text(fmt::format("Bodies: {}\nAwake: {}\nTouching pairs: {}\nFrames a second: {:.0f}", statistics.bodies,
                          statistics.awake_bodies, statistics.touching_pairs, ImGui::GetIO().Framerate));
}

} // namespace sinew::play
