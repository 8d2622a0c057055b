#include "checks.hpp"
#include "link/ticking.hpp"

#include <algorithm>

// Scene: morph weights.

namespace sinew {
namespace {

/// A node's channels.
struct MorphRange {
    std::uint32_t instance = 0;
    std::size_t first = 0;
    std::size_t count = 0;
};

Result<MorphRange> find_morphs(const SceneCore& core, NodeIndex node) {
    SINEW_LET(slot, core.find(node));
    const std::uint32_t instance = core.slots[slot].instance;
    const InstanceLayout& layout = core.instances[instance];
    const auto [first, end] = layout.asset->channels.of(node - layout.first_node, ValueProperty::MorphWeight);
    return MorphRange{instance, first, end - first};
}

} // namespace

Result<std::span<const float>> Scene::morph_weights(NodeIndex node) const {
    return core_->read(__func__, [&]() -> Result<std::span<const float>> {
        SINEW_LET(range, find_morphs(*core_, node));
        return std::span(core_->instances[range.instance].values).subspan(range.first, range.count);
    });
}

Result<std::vector<float>> Scene::interpolated_morph_weights(NodeIndex node) const {
    return core_->read(__func__, [&]() -> Result<std::vector<float>> {
        SINEW_LET(range, find_morphs(*core_, node));
        const InstanceLayout& layout = core_->instances[range.instance];
        const bool changed = layout.values_tick != 0 && layout.values_tick == core_->world.tick_count();
        const float back = 1 - core_->world.interpolation_fraction();
        std::vector<float> weights;
        for (std::size_t i = range.first; i < range.first + range.count; ++i)
            weights.push_back(layout.values[i] + (changed ? (layout.previous_values[i] - layout.values[i]) * back : 0));
        return weights;
    });
}

Result<> Scene::set_morph_weights(NodeIndex node, std::span<const float> weights) {
    return core_->adjust(__func__, [&]() -> Result<> {
        SINEW_LET(range, find_morphs(*core_, node));
        if (weights.size() != range.count) {
            return bad_argument("{} has {} morph targets, but {} weights are given", node_label(nodes(), node),
                                range.count, weights.size());
        }
        for (const float weight : weights) SINEW_TRY(check_finite("a weight", weight));
        std::vector<float>& base = core_->state.instances[range.instance].base_values;
        if (base.empty()) base = core_->instances[range.instance].asset->channels.at_rest;
        std::ranges::copy(weights, base.begin() + static_cast<std::ptrdiff_t>(range.first));
        core_->mark_stale(range.instance);
        if (!core_->world_core.in_pose_hook) settle_after_call(*core_, Change::Correction);
        return {};
    });
}

} // namespace sinew
