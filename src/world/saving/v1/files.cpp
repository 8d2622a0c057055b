#include "files.hpp"

#include "recording_lists.hpp"
#include "saving/loaded_world.hpp"

namespace sinew::v1 {

/// The slots in order, each as its generation and, if alive, its value; then the free ones in the order of reuse.
template <class Objects>
void read_store(Reader& in, LoadedWorld& world, Objects& objects) {
    const std::uint32_t count = in.next_count();
    if (count > most_slots) return in.refuse("it has more objects than a world can hold");
    LoadedSlots<Objects> loaded;
    while (loaded.slots.size() < count && in.fault().empty()) {
        auto& slot = loaded.slots.emplace_back();
        in(slot.generation, slot.alive);
        if (!slot.alive) continue;
        if constexpr (IsPairGraph<Objects>) {
            in(slot.value.body, slot.value.value);
        } else {
            in(slot.value);
        }
    }
    in(loaded.free);
    if (!in.fault().empty()) return;
    if (const Result<> filled = world.fill(objects, std::move(loaded)); !filled) in.refuse(filled.error().message);
}

void fields(Reader& in, Snapshot& snapshot) {
    LoadedWorld world;
    WorldState& state = world.state;
    in(static_cast<WorldGlobals&>(state));
    read_store(in, world, state.bodies);
    read_store(in, world, state.touches);
    read_store(in, world, state.ignored);
    read_store(in, world, state.joints);
    read_store(in, world, state.forces);
    read_store(in, world, state.characters);
    if (!in.fault().empty()) return;

    world.allocate_motions();
    const auto& joints = state.joints.edges();
    state.bodies.for_each(
        [&](std::uint32_t i) { in(world.body_motions[i].state, world.body_motions[i].previous_pose); });
    joints.for_each([&](std::uint32_t i) { in(world.joint_motions[i].state); });

    in(world.extension, world.backend_version, world.backend_shared);
    const auto read_private = [&](auto& motion) {
        world.keep_private(in.next<std::vector<std::byte>>(), motion.bytes);
    };
    state.bodies.for_each([&](std::uint32_t i) { read_private(world.body_motions[i]); });
    joints.for_each([&](std::uint32_t i) { read_private(world.joint_motions[i]); });
    if (!in.fault().empty()) return;

    const Result<Snapshot> checked = checked_snapshot(world);
    if (!checked) return in.refuse(checked.error().message);
    snapshot = *checked;
}

void fields(Reader& in, StoredProfile& v) {
    in(v.name, v.snapshot);
}
void fields(Reader& in, StoredProfiles& v) {
    in(v.active, v.profiles);
}
void fields(Reader& in, Entry& v) {
    in.read_one_of<Snapshot, entry::Call, entry::Tick, entry::Save, entry::GoBack>(v);
}
void fields(Reader& in, RecordingData& v) {
    in(v.entries);
}

template <class T>
Result<T> read_whole(std::span<const std::byte> bytes) {
    Reader in(bytes);
    T contents = in.next<T>();
    if (!in.at_end()) in.refuse("there is data left over");
    if (!in.fault().empty()) return fail(ErrorCode::BadFile, "its contents are not valid: {}", in.fault());
    return contents;
}

void Reader::read(Shape& shape) {
    if (!read_shared<Geometry>(shape, shapes_)) return;
    const ShapeData& data = *ShapeData::of(shape);
    parts_left_ -= std::ssize(data.parts) + std::ssize(data.surfaces);
    if (parts_left_ < 0) refuse("its compounds have too many parts in all");
}

void Reader::read(MaterialRef& material) {
    read_shared<Material>(material, materials_);
}

Result<Snapshot> read_snapshot(std::span<const std::byte> bytes) {
    return read_whole<Snapshot>(bytes);
}

Result<StoredProfiles> read_profiles(std::span<const std::byte> bytes) {
    return read_whole<StoredProfiles>(bytes);
}

Result<RecordingData> read_recording(std::span<const std::byte> bytes) {
    return read_whole<RecordingData>(bytes);
}

} // namespace sinew::v1
