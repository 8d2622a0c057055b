#include "file_container.hpp"
#include "platform/whole_file.hpp"
#include "snapshot_file.hpp"
#include "v1/files.hpp"
#include "world_core.hpp"

namespace sinew {

Result<std::size_t> Profiles::place_of(std::string_view name) const {
    std::string known;
    for (std::size_t place = 0; place < profiles_.size(); ++place) {
        if (profiles_[place].first == name) return place;
        known += text("{}\"{}\"", place == 0 ? "" : ", ", profiles_[place].first);
    }
    return fail(ErrorCode::NotFound, "no profile is named \"{}\"; there are {}", name, known.empty() ? "none" : known);
}

Result<> Profiles::check_new_name(std::string_view name) const {
    if (name.empty()) return bad_argument("a profile needs a name");
    if (std::ranges::none_of(profiles_, [&](const auto& profile) { return profile.first == name; })) return {};
    return bad_argument("there is already a profile named \"{}\"", name);
}

Result<> Profiles::add(std::string name, World& world) {
    SINEW_TRY(WorldCore::of(world).report("Profiles::add", check_new_name(name)));
    SINEW_LET(snapshot, world.snapshot());
    active_ = name;
    profiles_.emplace_back(std::move(name), snapshot);
    return {};
}

Result<> Profiles::update(std::string_view name, World& world) {
    SINEW_LET(place, WorldCore::of(world).report("Profiles::update", place_of(name)));
    SINEW_LET(snapshot, world.snapshot());
    profiles_[place].second = snapshot;
    return {};
}

Result<> Profiles::rename(std::string_view name, std::string new_name) {
    SINEW_LET(place, named("Profiles::rename", place_of(name)));
    if (name == new_name) return {};
    SINEW_TRY(named("Profiles::rename", check_new_name(new_name)));
    if (active_ == name) active_ = new_name;
    profiles_[place].first = std::move(new_name);
    return {};
}

Result<> Profiles::remove(std::string_view name) {
    SINEW_LET(place, named("Profiles::remove", place_of(name)));
    if (active_ == name) active_.reset();
    profiles_.erase(profiles_.begin() + static_cast<std::ptrdiff_t>(place));
    return {};
}

Result<Restored> Profiles::switch_to(std::string_view name, World& world) {
    SINEW_LET(place, WorldCore::of(world).report("Profiles::switch_to", place_of(name)));
    SINEW_LET(restored, world.restore(profiles_[place].second));
    active_ = profiles_[place].first;
    return restored;
}

Result<Restored> Profiles::reset(World& world) const {
    if (active_) return world.restore(*find(*active_));
    SINEW_TRY(WorldCore::of(world).run("Profiles::reset", call::StopAllBodies{}));
    return Restored();
}

std::vector<std::string> Profiles::names() const {
    std::vector<std::string> names;
    names.reserve(profiles_.size());
    for (const auto& profile : profiles_) names.push_back(profile.first);
    return names;
}

Result<Snapshot> Profiles::find(std::string_view name) const {
    SINEW_LET(place, named("Profiles::find", place_of(name)));
    return profiles_[place].second;
}

Result<std::vector<BodyDifference>> Profiles::compare(std::string_view first, std::string_view second) const {
    SINEW_LET(a, named("Profiles::compare", find(first)));
    SINEW_LET(b, named("Profiles::compare", find(second)));
    return sinew::compare(a, b);
}

Result<> Profiles::save(const std::filesystem::path& path) const {
    StoredProfiles stored{active_, {}};
    for (const auto& [name, snapshot] : profiles_) stored.profiles.push_back({name, snapshot});
    return named("Profiles::save", about_file(path, replace_file(path, encode_file(FileKind::Profiles, stored))));
}

Result<Profiles> Profiles::load(const std::filesystem::path& path) {
    const auto read = [&]() -> Result<Profiles> {
        SINEW_LET(bytes, load_file(path, FileKind::Profiles));
        SINEW_LET(stored, decode_file(FileKind::Profiles, bytes, v1::read_profiles));
        Profiles profiles;
        for (const StoredProfile& profile : stored.profiles) {
            if (!profiles.check_new_name(profile.name))
                return fail(ErrorCode::BadFile, "a profile has no name of its own");
            if (profile.snapshot.empty()) return fail(ErrorCode::BadFile, "a profile has no snapshot");
            profiles.profiles_.emplace_back(profile.name, profile.snapshot);
        }
        if (stored.active && !profiles.place_of(*stored.active))
            return fail(ErrorCode::BadFile, "its active profile is missing");
        profiles.active_ = stored.active;
        return profiles;
    };
    return named("Profiles::load", about_file(path, read()));
}

} // namespace sinew
