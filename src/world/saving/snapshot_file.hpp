#pragma once

#include "encoding/tagged.hpp"

#include <sinew/snapshot.hpp>

#include <string>

// Snapshots in files of the current format, alone or as profiles.

namespace sinew {

/// Reading checks it whole.
template <>
struct Encoding<Snapshot> {
    static constexpr std::string_view name = "Snapshot";
    static void write(TaggedWriter& writer, const Snapshot& snapshot);
    static void read(TaggedReader& reader, Snapshot& snapshot);
};

struct StoredProfile {
    std::string name{};
    Snapshot snapshot{};
};

template <>
struct Record<StoredProfile> {
    static constexpr std::string_view name = "Profile";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "name", &StoredProfile::name);
        visit(2, "snapshot", &StoredProfile::snapshot);
    }
};

struct StoredProfiles {
    std::optional<std::string> active{};
    std::vector<StoredProfile> profiles{};
};

template <>
struct Record<StoredProfiles> {
    static constexpr std::string_view name = "Profiles";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "active", &StoredProfiles::active);
        visit(2, "profiles", &StoredProfiles::profiles);
    }
};

/// Whether both are copies of one snapshot, by which a writer tells that a field is at its default.
bool operator==(const Snapshot& a, const Snapshot& b);

} // namespace sinew
