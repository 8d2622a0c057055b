#pragma once

#include "calls.hpp"

// What the generated functions for the items of an asset do.

namespace sinew::c {

/// For the functions that are given the kind of item as a number.
struct AnyAssetList {
    std::size_t (*count)(HostAsset& asset);
    void (*remove)(HostAsset& asset, std::uint32_t index);
};

const AnyAssetList& asset_list(std::int32_t kind);

/// `kind` is what there are `count` of, such as "children".
void check_index(std::uint32_t index, std::size_t count, const char* kind);

/// The list of a SceneDesc that the members lead to.
template <auto... Path>
class AssetList {
    using Items = std::remove_reference_t<decltype((std::declval<SceneDesc&>().*....*Path))>;
    using Item = Items::value_type;

    static Items& items(HostAsset& asset) { return (asset.scene.*....*Path); }

    static Item& at(HostAsset& asset, std::uint32_t index) {
        check_index(index, items(asset).size(), "such items");
        return items(asset)[index];
    }

    static void note_change(HostAsset& asset, [[maybe_unused]] std::size_t index) {
        asset.prepared.reset();
        if constexpr (std::same_as<Item, ClipDesc>) asset.mark_new_clip(index);
    }

    static void remove(HostAsset& asset, std::uint32_t index) {
        at(asset, index);
        asset.prepared.reset();
        items(asset).erase(items(asset).begin() + index);
        if (std::same_as<Item, ClipDesc> && index < asset.new_clips.size())
            asset.new_clips.erase(asset.new_clips.begin() + index);
    }

public:
    static constexpr AnyAssetList erased{[](HostAsset& asset) { return items(asset).size(); }, remove};

    template <class C>
    static int add(const char* operation, sinew_asset* asset, const C* desc) {
        return with(operation, asset, [&](HostAsset& its) {
            items(its).push_back(converted<Item>(desc));
            note_change(its, items(its).size() - 1);
            return items(its).size() - 1;
        });
    }

    template <class C>
    static int get(const char* operation, const sinew_asset* asset, std::uint32_t index, C* out, std::size_t size) {
        return with(operation, asset, [&](HostAsset& its) {
            thread_local DeepLoan loan;
            loan.refill([&] { Out(out, size).write(at(its, index)); });
        });
    }

    template <class C>
    static int set(const char* operation, sinew_asset* asset, std::uint32_t index, const C* desc) {
        return with(operation, asset, [&](HostAsset& its) {
            at(its, index) = converted<Item>(desc);
            note_change(its, index);
        });
    }
};

} // namespace sinew::c
