#pragma once

#include <string>
#include <string_view>
#include <vector>

// The name of a bone as words, whatever their case and whatever stands between them.

namespace sinew::retargeting {

class BoneWords {
public:
    BoneWords() = default;
    /// A namespace, as in "mixamorig:Hips" or "Armature|Hips", is dropped.
    explicit BoneWords(std::string_view name);

    /// Whether it has one of the words of the list, alone or as two neighbours: "LeftForeArm" has "forearm".
    [[nodiscard]] bool has(std::string_view list) const;
    /// 1 for left, -1 for right, or 0.
    [[nodiscard]] int side() const { return int{has("left l")} - int{has("right r")}; }
    /// Equal for "Thigh.L" and "rig:thigh_l".
    [[nodiscard]] std::string key() const;

private:
    std::vector<std::string> words_;
};

} // namespace sinew::retargeting
