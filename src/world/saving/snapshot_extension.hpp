#pragma once

#include <sinew/error.hpp>

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

// How a layer above a world, such as a Scene, has its own state travel in the world's snapshots and files.

namespace sinew {

struct SnapshotData;

/// What the layer keeps in one snapshot. It may be read on any thread, and outlives the layer.
class ExtensionState {
public:
    virtual ~ExtensionState() = default;

    /// For a file. Users keep those, so the bytes must start with a version of their layout.
    [[nodiscard]] virtual std::vector<std::byte> encode() const = 0;
};

class SnapshotExtension {
public:
    struct Prepared {
        std::shared_ptr<const ExtensionState> state{};
        std::string inexact_reason{}; ///< As in Restored.
    };

    virtual ~SnapshotExtension() = default;

    /// `saved` is null, or from an earlier call. Its memory may be used again if nobody else holds it.
    virtual void save(std::shared_ptr<ExtensionState>& saved) const = 0;
    /// Asked before anything is restored, so that a refusal changes nothing.
    [[nodiscard]] virtual Result<Prepared> prepare(const SnapshotData& snapshot) const = 0;
    /// Called once the world has been restored. Its handles now carry the tag of the world that was saved.
    virtual void restore(const ExtensionState& prepared) = 0;
};

} // namespace sinew
