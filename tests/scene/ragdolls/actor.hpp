#pragma once

#include "figures.hpp"
#include "scenes.hpp"

#include <sinew/gltf.hpp>

#include <map>

namespace sinew::test {

inline constexpr RagdollControl limp{.mode = RagdollMode::Limp};
inline constexpr RagdollControl powered{.mode = RagdollMode::Powered};
inline constexpr RagdollControl balanced{.mode = RagdollMode::Balanced};

/// A generated figure with its fitted ragdoll.
inline const SceneDesc& fitted(const std::string& name = "humanoid") {
    static std::map<std::string, SceneDesc> known;
    const auto [place, is_new] = known.try_emplace(name);
    if (is_new) {
        place->second = ok(load_gltf(figure_path(name))).scene;
        place->second.ragdolls = ok(fit_ragdolls(place->second));
    }
    return place->second;
}

/// A figure on a floor, playing a clip.
struct Actor {
    explicit Actor(std::string_view clip, const SceneDesc& desc = fitted())
        : scene(make_scene(desc)), floor(add_floor(scene.world())), ragdoll(ok(scene.ragdolls()).at(0)) {
        for (const RagdollPart& part : desc.ragdolls[0].parts) bones.push_back(part.node);
        if (!clip.empty()) play(clip);
    }

    void play(std::string_view clip, float fade = 0) {
        ok(scene.play({.clip = ok(scene.find_clip(clip)), .fade = fade}));
    }
    void set(const RagdollControl& control) { ok(scene.set_ragdoll(ragdoll, control)); }
    void set(const RagdollControl& control, std::string_view limb) {
        ok(scene.set_ragdoll(ragdoll, control, node(limb)));
    }
    void hit(std::string_view part, glm::vec3 impulse) { ok(scene.hit(ragdoll, body(part), impulse)); }
    void run(int ticks) {
        for (; ticks > 0; --ticks) {
            ok(scene.step());
            for (const RagdollEvent& event : scene.ragdoll_events()) events.push_back(event.type);
        }
    }
    CharacterId pair() {
        const CharacterId character = ok(world().create_character());
        ok(scene.pair_with_character(ragdoll, character));
        return character;
    }

    World& world() { return scene.world(); }
    [[nodiscard]] NodeIndex node(std::string_view name) const { return ok(scene.find_node(name)); }
    [[nodiscard]] BodyId body(std::string_view name) const { return scene.body_of(node(name)); }
    [[nodiscard]] glm::vec3 at(std::string_view name) const { return position(scene, node(name)); }
    [[nodiscard]] RagdollState state() const { return ok(scene.ragdoll_state(ragdoll)); }

    /// Of the hips and all that moves with them, which leaves out the root and its helpers.
    [[nodiscard]] std::vector<glm::vec3> pose() const {
        std::vector<glm::vec3> points;
        for (NodeIndex node = 0; node < scene.nodes().size(); ++node) {
            std::optional<NodeIndex> above = node;
            while (above && std::ranges::find(bones, *above) == bones.end()) above = scene.nodes()[*above].parent;
            if (above) points.push_back(position(scene, node));
        }
        return points;
    }

    [[nodiscard]] float mass() const {
        float sum = 0;
        for (const NodeIndex bone : bones) sum += ok(scene.world().mass_properties(scene.body_of(bone))).mass;
        return sum;
    }

    [[nodiscard]] std::ptrdiff_t dynamic_parts() const {
        return std::ranges::count(bones, MotionType::Dynamic, [&](NodeIndex bone) {
            return ok(scene.world().body_desc(scene.body_of(bone))).motion;
        });
    }

    [[nodiscard]] float top_speed() const {
        float top = 0;
        for (const NodeIndex bone : bones)
            top = std::max(top, glm::length(velocity(scene.world(), scene.body_of(bone))));
        return top;
    }

    /// Throws the limp figure over by its head, and waits until it lies.
    void topple(glm::vec3 direction) {
        set(limp);
        for (const NodeIndex bone : bones) {
            const float height = position(scene, bone).y - ok(scene.placement()).position.y;
            ok(world().set_linear_velocity(scene.body_of(bone), direction * (2 * height)));
        }
        run(180);
    }

    Scene scene;
    BodyId floor;
    RagdollId ragdoll;
    std::vector<NodeIndex> bones;
    std::vector<RagdollEventType> events;
};

inline float largest_gap(std::span<const glm::vec3> a, std::span<const glm::vec3> b) {
    float gap = 0;
    for (std::size_t i = 0; i < a.size(); ++i) gap = std::max(gap, glm::distance(a[i], b[i]));
    return gap;
}

/// Runs both, and returns the furthest that any part's bone is from its twin's.
inline float furthest_apart(Actor& actor, Actor& twin, int ticks) {
    float gap = 0;
    for (; ticks > 0; --ticks) {
        actor.run(1);
        twin.run(1);
        for (const NodeIndex bone : actor.bones)
            gap = std::max(gap, glm::distance(position(actor.scene, bone), position(twin.scene, bone)));
    }
    return gap;
}

} // namespace sinew::test
