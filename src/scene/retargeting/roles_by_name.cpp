#include "roles.hpp"

#include <algorithm>

namespace sinew::retargeting {
namespace {

constexpr std::array finger_words{"thumb", "index", "middle mid", "ring", "little pinky pinkie"};
constexpr std::string_view any_finger = "finger thumb index middle ring little pinky pinkie";

/// The bones of a side that have one of the words and none of the others, the likeliest first.
std::vector<NodeIndex> bones_named(const Rig& rig, int side, std::string_view words, std::string_view unless) {
    const bool is_layered = has_layers(rig);
    std::vector<NodeIndex> found;
    for (const NodeIndex bone : rig.bones) {
        const RigNode& own = rig.nodes[bone];
        if (own.words.has(words) && own.words.side() == side && !own.words.has(unless) &&
            (!is_layered || own.words.has("def")) && (!is_helper(own) || !own.outline.empty()))
            found.push_back(bone);
    }
    std::ranges::stable_sort(found, {}, [&](NodeIndex bone) {
        const RigNode& own = rig.nodes[bone];
        return std::tuple(is_helper(own), !own.is_live, own.depth, rig.desc->nodes[bone].name.size());
    });
    return found;
}

Bone bone_named(const Rig& rig, int side, std::string_view words, std::string_view unless = "") {
    const std::vector<NodeIndex> found = bones_named(rig, side, words, unless);
    return found.empty() ? std::nullopt : Bone(found.front());
}

void add_named_side(const Rig& rig, Side side, Roles& roles) {
    const auto offer = [&](std::string_view part, std::string_view words, std::string_view unless = "") {
        roles.offer(side(part), bone_named(rig, side.sign, words, unless));
    };
    constexpr std::string_view lower_arm = "forearm lowerarm armlower lowarm";
    offer("LowerArm", lower_arm);
    offer("LowerArm", "elbow");
    offer("UpperArm", "upperarm uparm armupper");
    offer("UpperArm", "arm", lower_arm);
    offer("Hand", "hand wrist", any_finger);
    offer("Shoulder", "clavicle collar");
    offer("Shoulder", "shoulder");

    constexpr std::string_view upper_leg = "thigh upleg upperleg legupper";
    constexpr std::string_view lower_leg = "calf shin lowerleg leglower lowleg";
    offer("UpperLeg", upper_leg);
    offer("LowerLeg", lower_leg);
    // Mixamo's "LeftLeg" is the shin, but where no bone is called a thigh, the leg is that.
    offer("LowerLeg", roles[side("UpperLeg")] ? "leg" : "knee", upper_leg);
    offer("LowerLeg", "knee");
    offer("UpperLeg", "leg", lower_leg);
    offer("Foot", "foot ankle");
    offer("Toes", "toe toes toebase ball");
    offer("Eye", "eye", "lid brow");

    for (std::size_t finger = 0; finger < finger_parts.size(); ++finger) {
        const std::string_view unless = finger == 0 ? "toe" : "toe palm metacarpal carpal";
        const std::vector<NodeIndex> chain = bones_named(rig, side.sign, finger_words[finger], unless);
        for (std::size_t i = 0; i < std::min<std::size_t>(chain.size(), 3); ++i) {
            if (i > 0 && !rig.hierarchy.is_below(chain[i], chain[i - 1])) break;
            roles.offer(side(finger_parts[finger][i]), chain[i]);
        }
    }
}

} // namespace

bool is_helper(const RigNode& bone) {
    return bone.words.has("ik fk pole target ctrl control mch twist roll tweak helper end nub top tip leaf slot socket "
                          "handslot weapon prop pivot hair skirt sleeve");
}

bool has_layers(const Rig& rig) {
    return std::ranges::any_of(rig.bones, [&](NodeIndex bone) { return rig.nodes[bone].words.has("defthigh"); });
}

Roles roles_by_name(const Rig& rig) {
    Roles roles;
    for (const Side side : sides) add_named_side(rig, side, roles);
    roles.offer("hips", bone_named(rig, 0, "hips hip pelvis"));
    roles.offer("head", bone_named(rig, 0, "head"));
    roles.offer("jaw", bone_named(rig, 0, "jaw"));
    return roles;
}

} // namespace sinew::retargeting
