#include "newer_ragdolls.hpp"

#include <algorithm>

namespace sinew::scene_v1 {

std::shared_ptr<const Asset> without_newer_ragdolls(const std::shared_ptr<const Asset>& asset, std::size_t count) {
    if (asset->removed || count >= asset->desc.ragdolls.size() || asset->desc.clips.size() != asset->clips.size())
        return asset;
    SceneDesc desc = asset->desc;
    // Fitted ones come after those that were authored.
    for (std::size_t i = desc.ragdolls.size(); i-- > 0 && desc.ragdolls.size() > count;) {
        const NodeIndex hips = desc.ragdolls[i].parts.front().node;
        const auto has_hips = [&](const SkinDesc& skin) { return std::ranges::contains(skin.joints, hips); };
        if (std::ranges::none_of(desc.skins, has_hips))
            desc.ragdolls.erase(desc.ragdolls.begin() + static_cast<std::ptrdiff_t>(i));
    }
    if (desc.ragdolls.size() != count) return asset;
    Result<Asset> older = Asset::create(desc);
    if (!older) return asset;
    older->origin = asset->origin;
    return std::make_shared<const Asset>(std::move(*older));
}

} // namespace sinew::scene_v1
