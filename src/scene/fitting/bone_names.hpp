#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What the names of bones suggest, in the styles of Mixamo, Rigify, Unreal and VRM.

namespace sinew::fitting {

/// The order matters, as the fitter tests ranges of it.
enum class NameHint : std::uint8_t {
    None,
    Head,
    Tail,
    Girdle, ///< A collarbone or shoulder blade.
    Upper,  ///< Of an arm or a leg, as are the next two.
    Lower,
    End,
    Twist,  ///< No joint, though bones below it may be.
    Detail, ///< Fingers and faces: it and all below it belong to the part above.
    Loose,  ///< Hair and cloth, which hold nothing up.
    Prop,
};

/// A word for a whole limb, which says nothing of the bone's place in it.
enum class LimbName : std::uint8_t { None, Arm, Leg, Wing };

struct BoneName {
    NameHint hint = NameHint::None;
    int side = 0; ///< 1 for left and -1 for right.
    LimbName limb = LimbName::None;
    std::string without_side{}; ///< What its twin on the other side has too.
};

/// Takes all of a figure's names at once, since a word that most of them share says nothing.
std::vector<BoneName> read_bone_names(std::span<const std::string_view> names);

} // namespace sinew::fitting
