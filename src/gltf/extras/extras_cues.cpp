#include "sinew_extras.hpp"

#include <algorithm>

namespace sinew::gltf {
namespace {

using CueAction = decltype(CueDesc::action);

/// A name must be that of exactly one item.
template <class Item>
std::uint32_t find_by_name_or_index(const JsonView& json, const std::vector<Item>& items, std::string_view kind) {
    if (!json.is_string()) {
        const std::uint64_t index = json.whole();
        if (index >= items.size()) json.refuse("is {}, but the file has {} {}s", index, items.size(), kind);
        return static_cast<std::uint32_t>(index);
    }
    const std::string_view name = json.string();
    const auto count = std::ranges::count(items, name, &Item::name);
    if (count == 0) json.refuse("no {} is named {:?}", kind, name);
    if (count > 1) json.refuse("{} {}s are named {:?}; give an index instead", count, kind, name);
    return static_cast<std::uint32_t>(std::ranges::find(items, name, &Item::name) - items.begin());
}

class CueReader {
public:
    CueReader(const SceneDesc& scene, const Hierarchy& hierarchy, Warnings& warnings)
        : scene_(scene), hierarchy_(hierarchy), warnings_(warnings) {}

    /// A cue for ragdolls gives one action for each that it means.
    [[nodiscard]] std::vector<CueAction> read(const JsonView& json) const {
        const JsonView action = json["action"];
        const std::string_view word = action.string();
        if (word == "play") return {read_play(json)};
        if (word == "ragdoll") return read_ragdoll(json);
        if (word == "getUp") return read_get_up(json);
        if (word == "hit") return {read_hit(json)};
        if (word == "motion") return {read_motion_cue(json)};
        if (word == "impulse") return {read_impulse(json)};
        if (word == "force") return {read_force_cue(json)};
        if (word == "drive") return read_drive(json);
        action.refuse("is {:?}, but must be play, ragdoll, getUp, hit, motion, impulse, force or drive", word);
    }

private:
    [[nodiscard]] NodeIndex node(const JsonView& json) const {
        return find_by_name_or_index(json, scene_.nodes, "node");
    }

    static float bounded(const JsonView& json, float most) {
        const float value = json.not_negative_or(1);
        if (value > most) json.refuse("is {}, but must be at most {}", value, most);
        return value;
    }

    template <class Enum>
    static Enum choice(const JsonView& json, std::initializer_list<std::string_view> words) {
        const auto found = std::ranges::find(words, json.string());
        if (found == words.end()) {
            std::string others;
            for (const std::string_view word : std::span(words).first(words.size() - 1))
                others += text("{}{}", others.empty() ? "" : ", ", word);
            json.refuse("is {:?}, but must be {} or {}", json.string(), others, words.end()[-1]);
        }
        return static_cast<Enum>(found - words.begin());
    }

    static glm::vec3 impulse_of(const JsonView& json) {
        std::array<float, 3> impulse{};
        json["impulse"].numbers(impulse);
        return {impulse[0], impulse[1], impulse[2]};
    }

    [[nodiscard]] bool has_body(NodeIndex owner) const {
        return std::ranges::any_of(scene_.bodies,
                                   [&](const SceneBodyDesc& it) { return it.node == owner && !it.body.trigger; });
    }

    [[nodiscard]] std::optional<std::uint32_t> ragdoll_with_part(NodeIndex bone) const {
        for (std::uint32_t i = 0; i < scene_.ragdolls.size(); ++i) {
            if (std::ranges::contains(scene_.ragdolls[i].parts, bone, &RagdollPart::node)) return i;
        }
        return std::nullopt;
    }

    /// Those whose hips are at or below the cue's node, or with no node all.
    [[nodiscard]] std::vector<std::uint32_t> ragdolls_of(const JsonView& json) const {
        const bool all = !json["node"];
        const NodeIndex top = all ? 0 : node(json["node"]);
        std::vector<std::uint32_t> found;
        for (std::uint32_t i = 0; i < scene_.ragdolls.size(); ++i) {
            const NodeIndex hips = scene_.ragdolls[i].parts.front().node;
            if (all || hips == top || hierarchy_.is_below(hips, top)) found.push_back(i);
        }
        if (scene_.ragdolls.empty()) json.refuse("the file has no ragdoll; author one, or set fitRagdolls");
        if (found.empty()) json["node"].refuse("no ragdoll is at or below {}", node_label(scene_.nodes, top));
        return found;
    }

    [[nodiscard]] PlayDesc read_play(const JsonView& json) const {
        json.warn_of_other_keys(warnings_,
                                {"time", "action", "clip", "loop", "speed", "from", "fade", "layer", "weight"});
        return {.clip = find_by_name_or_index(json["clip"], scene_.clips, "clip"),
                .loop = json["loop"].boolean_or(true),
                .speed = json["speed"].number_or(1),
                .time = json["from"].not_negative_or(0),
                .fade = json["fade"].not_negative_or(0),
                .layer = json["layer"] ? json["layer"].bits() : 0,
                .weight = bounded(json["weight"], 1)};
    }

    [[nodiscard]] std::vector<CueAction> read_ragdoll(const JsonView& json) const {
        json.warn_of_other_keys(warnings_, {"time", "action", "node", "limb", "mode", "weight", "strength", "blend",
                                            "pinHips", "damping", "assist", "brace"});
        const RagdollControl control{.mode =
                                         choice<RagdollMode>(json["mode"], {"animated", "powered", "limp", "balanced"}),
                                     .weight = bounded(json["weight"], 1),
                                     .strength = bounded(json["strength"], 100),
                                     .blend = json["blend"].not_negative_or(0),
                                     .pin_hips = json["pinHips"].boolean_or(true),
                                     .damping = bounded(json["damping"], 10),
                                     .assist = bounded(json["assist"], 10),
                                     .brace = json["brace"].boolean_or(true)};
        if (const JsonView limb = json["limb"]) {
            if (json["node"]) json.refuse("must have either node or limb, not both");
            const NodeIndex bone = node(limb);
            const std::optional<std::uint32_t> ragdoll = ragdoll_with_part(bone);
            if (!ragdoll) limb.refuse("{} is no part of a ragdoll", node_label(scene_.nodes, bone));
            return {RagdollCue{*ragdoll, control, bone}};
        }
        std::vector<CueAction> actions;
        for (const std::uint32_t ragdoll : ragdolls_of(json)) actions.emplace_back(RagdollCue{ragdoll, control});
        return actions;
    }

    [[nodiscard]] std::vector<CueAction> read_get_up(const JsonView& json) const {
        json.warn_of_other_keys(warnings_, {"time", "action", "node", "seconds", "clips"});
        const float seconds = json["seconds"].not_negative_or(GetUpCue{}.seconds);
        std::vector<ClipIndex> clips;
        for (const JsonView& clip : json["clips"].items())
            clips.push_back(find_by_name_or_index(clip, scene_.clips, "clip"));
        std::vector<CueAction> actions;
        for (const std::uint32_t ragdoll : ragdolls_of(json)) actions.emplace_back(GetUpCue{ragdoll, seconds, clips});
        return actions;
    }

    [[nodiscard]] MotionCue read_motion_cue(const JsonView& json) const {
        json.warn_of_other_keys(warnings_, {"time", "action", "node", "motion"});
        const NodeIndex owner = node(json["node"]);
        if (!has_body(owner))
            json["node"].refuse("{} has no solid body outside a ragdoll", node_label(scene_.nodes, owner));
        return {owner, choice<MotionType>(json["motion"], {"static", "kinematic", "dynamic"})};
    }

    [[nodiscard]] ImpulseCue read_impulse(const JsonView& json) const {
        json.warn_of_other_keys(warnings_, {"time", "action", "node", "impulse"});
        const NodeIndex owner = node(json["node"]);
        if (!has_body(owner) && !ragdoll_with_part(owner))
            json["node"].refuse("{} has no solid body", node_label(scene_.nodes, owner));
        return {owner, impulse_of(json)};
    }

    [[nodiscard]] HitCue read_hit(const JsonView& json) const {
        json.warn_of_other_keys(warnings_, {"time", "action", "node", "impulse"});
        const NodeIndex bone = node(json["node"]);
        for (std::optional above = bone; above; above = scene_.nodes[*above].parent) {
            if (ragdoll_with_part(*above)) return {bone, impulse_of(json)};
        }
        json["node"].refuse("{} moves with no part of a ragdoll", node_label(scene_.nodes, bone));
    }

    [[nodiscard]] ForceCue read_force_cue(const JsonView& json) const {
        json.warn_of_other_keys(warnings_, {"time", "action", "node", "enabled"});
        const NodeIndex owner = node(json["node"]);
        const auto force = std::ranges::find(scene_.forces, std::optional(owner), &SceneForceDesc::node);
        if (force == scene_.forces.end()) json["node"].refuse("{} has no force", node_label(scene_.nodes, owner));
        return {static_cast<std::uint32_t>(force - scene_.forces.begin()), json["enabled"].boolean_or(true)};
    }

    /// For the vehicle of the cue's node, or with no node for all.
    [[nodiscard]] std::vector<CueAction> read_drive(const JsonView& json) const {
        json.warn_of_other_keys(warnings_, {"time", "action", "node", "throttle", "steer", "brake", "handbrake",
                                            "strafe", "lift", "pitch", "roll"});
        const auto control = [&](std::string_view key, float least = -1) {
            const float value = json[key].number_or(0);
            if (value < least || value > 1) json[key].refuse("is {}, but must be from {} to 1", value, least);
            return value;
        };
        const VehicleInput input{.throttle = control("throttle"),
                                 .steer = control("steer"),
                                 .brake = control("brake", 0),
                                 .handbrake = control("handbrake", 0),
                                 .strafe = control("strafe"),
                                 .lift = control("lift"),
                                 .pitch = control("pitch"),
                                 .roll = control("roll")};
        if (scene_.vehicles.empty()) json.refuse("the file has no vehicle");
        const bool all = !json["node"];
        const NodeIndex owner = all ? 0 : node(json["node"]);
        std::vector<CueAction> actions;
        for (const SceneVehicleDesc& vehicle : scene_.vehicles) {
            if (all || vehicle.node == owner) actions.emplace_back(VehicleCue{vehicle.node, input});
        }
        if (actions.empty()) json["node"].refuse("{} has no vehicle", node_label(scene_.nodes, owner));
        return actions;
    }

    const SceneDesc& scene_;
    const Hierarchy& hierarchy_;
    Warnings& warnings_;
};

} // namespace

std::vector<CueDesc> read_cues(const JsonView& json, const SceneDesc& scene, const Hierarchy& hierarchy,
                               Warnings& warnings) {
    const CueReader reader(scene, hierarchy, warnings);
    std::vector<CueDesc> cues;
    for (const JsonView& cue : json.items()) {
        const float time = cue["time"].not_negative_or(0);
        for (CueAction& action : reader.read(cue)) cues.push_back({time, std::move(action)});
    }
    return cues;
}

} // namespace sinew::gltf
