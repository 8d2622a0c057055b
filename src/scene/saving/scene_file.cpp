#include "scene_file.hpp"

#include "failure.hpp"
#include "netcode/field_difference.hpp"
#include "shared_encoding.hpp"

namespace sinew {

template <>
struct Record<NodeAddress> {
    static constexpr std::string_view name = "NodeAddress";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "instance", &NodeAddress::instance);
        visit(2, "node", &NodeAddress::node);
        visit(3, "ragdoll", &NodeAddress::ragdoll);
    }
};

template <>
struct Record<HeldNode> {
    static constexpr std::string_view name = "HeldNode";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "node", &HeldNode::node);
        visit(2, "local", &HeldNode::local);
    }
};

template <>
struct Record<StoredPlayback> {
    static constexpr std::string_view name = "StoredPlayback";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "playback", &StoredPlayback::playback);
        visit(2, "mask", &StoredPlayback::mask);
    }
};

template <>
struct Record<StoredRagdoll> {
    static constexpr std::string_view name = "StoredRagdoll";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "record", &StoredRagdoll::record);
        visit(2, "held", &StoredRagdoll::held);
    }
};

template <>
struct Record<StoredInstance> {
    static constexpr std::string_view name = "StoredInstance";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "state", &StoredInstance::state);
        visit(2, "ragdolls", &StoredInstance::ragdolls);
        visit(3, "playbacks", &StoredInstance::playbacks);
        visit(4, "taken", &StoredInstance::taken);
    }
};

template <>
struct Record<StoredEdit> {
    static constexpr std::string_view name = "StoredEdit";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "address", &StoredEdit::address);
        visit(2, "base", &StoredEdit::base);
        visit(3, "solid", &StoredEdit::solid);
        visit(4, "trigger", &StoredEdit::trigger);
    }
};

template <>
struct Record<StoredMove> {
    static constexpr std::string_view name = "StoredMove";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "address", &StoredMove::address);
        visit(2, "target", &StoredMove::target);
        visit(3, "seconds_left", &StoredMove::seconds_left);
    }
};

template <>
struct Record<AssetTrace> {
    static constexpr std::string_view name = "AssetTrace";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "fingerprint", &AssetTrace::fingerprint);
        visit(2, "nodes", &AssetTrace::nodes);
        visit(3, "hidden_roots", &AssetTrace::hidden_roots);
        visit(4, "ragdolls", &AssetTrace::ragdolls);
    }
};

template <>
struct Record<StoredAsset> {
    static constexpr std::string_view name = "StoredAsset";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "fingerprint", &StoredAsset::fingerprint);
        visit(2, "ragdolls", &StoredAsset::ragdolls);
        visit(3, "behaviour", &StoredAsset::behaviour);
        visit(4, "removed", &StoredAsset::removed);
        visit(5, "posing", &StoredAsset::posing);
    }
};

template <>
struct Record<StoredScene> {
    static constexpr std::string_view name = "StoredScene";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "assets", &StoredScene::assets);
        visit(2, "state", &StoredScene::state);
        visit(3, "instances", &StoredScene::instances);
        visit(4, "edits", &StoredScene::edits);
        visit(5, "moves", &StoredScene::moves);
        visit(6, "begun", &StoredScene::begun);
    }
};

std::vector<std::byte> encode_scene(const StoredScene& scene) {
    std::vector<std::byte> bytes(sizeof scene_format);
    std::memcpy(bytes.data(), &scene_format, sizeof scene_format);
    TaggedWriter writer;
    writer(scene);
    writer.finish(bytes);
    return bytes;
}

std::uint32_t format_of_scene(std::span<const std::byte> bytes) {
    std::uint32_t format = 0;
    if (bytes.size() >= sizeof format) std::memcpy(&format, bytes.data(), sizeof format);
    return format;
}

Result<StoredScene> decode_scene(std::span<const std::byte> bytes) {
    const std::uint32_t format = format_of_scene(bytes);
    if (format > scene_format) {
        return fail(ErrorCode::BadFile, "the snapshot's scene is of version {}, and this Sinew reads up to version {}",
                    format, scene_format);
    }
    if (format != scene_format) return damaged_scene();
    TaggedReader reader(bytes.subspan(sizeof format));
    auto scene = reader.next<StoredScene>();
    if (const Result<> read = reader.finish(); !read) return within("the snapshot's scene", read.error());
    return scene;
}

void compare_stored(FieldComparer& compare, const StoredInstance& a, const StoredInstance& b) {
    compare("", a, b);
}

void compare_stored(FieldComparer& compare, const std::vector<StoredEdit>& a, const std::vector<StoredEdit>& b) {
    compare("edits", a, b);
}

void compare_stored(FieldComparer& compare, const std::vector<StoredMove>& a, const std::vector<StoredMove>& b) {
    compare("moves", a, b);
}

} // namespace sinew
