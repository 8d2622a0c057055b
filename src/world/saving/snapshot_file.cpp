#include "snapshot_file.hpp"

#include "loaded_world.hpp"
#include "records.hpp"
#include "shared_encoding.hpp"
#include "snapshot_data.hpp"

// A snapshot's sections: Sinew's portable description of the world, and after it the backend's private bytes.

namespace sinew {
namespace {

namespace section {
constexpr const std::string_view* owner = &Encoding<Snapshot>::name;
constexpr Tag globals{owner, 1, "globals"};
constexpr Tag objects{owner, 2, "objects"};
constexpr Tag body_motions{owner, 3, "body_motions"};
constexpr Tag joint_motions{owner, 4, "joint_motions"};
constexpr Tag extension{owner, 5, "scene"};
/// The world is whole without it, so a release that does not know it may skip it.
constexpr Tag backend{owner, 6, "backend", true};
constexpr Tag carries_level{owner, 7, "carries_level"};
} // namespace section

/// The fields of the section of objects are the kinds.
constexpr std::string_view kinds_owner = "Objects";

/// Calls visit(index) for each object of a saved store.
void for_each_alive(const auto& copy, auto visit) {
    for (std::uint32_t index = 0; index < copy.slots.size(); ++index) {
        if (copy.slots[index].alive) visit(index);
    }
}

/// For a writer or a reader. An edge's links are left out, and made again.
template <class Objects>
void transfer_object(auto& archive, auto& object) {
    if constexpr (IsPairGraph<Objects>) {
        archive(object.body, object.value);
    } else {
        archive(object);
    }
}

/// A file has the key of a level body in place of its shape.
void write_body(TaggedWriter& writer, const SnapshotData& data, std::uint32_t index) {
    const BodyRecord& record = data.bodies().slots[index].value;
    if (data.carries_level || !data.is_level_body(index)) return writer(record);
    BodyRecord shapeless = record;
    shapeless.config.shape = {};
    writer(shapeless);
}

/// The slots in order, each as its generation and, if alive, its value; then the free ones in the order of reuse.
template <class Objects>
void write_store(TaggedWriter& writer, const SnapshotData& data, const typename StoreOf<Objects>::Copy& copy) {
    writer.write_count(copy.slots.size());
    for (std::uint32_t index = 0; index < copy.slots.size(); ++index) {
        const auto& slot = copy.slots[index];
        writer(slot.generation, slot.alive);
        if (!slot.alive) continue;
        if constexpr (std::same_as<Objects, Store<BodyRecord>>) {
            write_body(writer, data, index);
        } else {
            transfer_object<Objects>(writer, slot.value);
        }
    }
    std::vector<std::uint32_t> free;
    for (std::uint32_t index = copy.first_free; index != no_index; index = copy.slots[index].next_free)
        free.push_back(index);
    writer(free);
}

template <class Objects>
void read_store(TaggedReader& reader, LoadedWorld& world, Objects& objects) {
    const std::size_t count = reader.next_count();
    if (count > most_slots) return reader.refuse("it has more objects than a world can hold");
    LoadedSlots<Objects> loaded;
    while (loaded.slots.size() < count && reader.ok()) {
        auto& slot = loaded.slots.emplace_back();
        reader(slot.generation, slot.alive);
        if (slot.alive) transfer_object<Objects>(reader, slot.value);
    }
    reader(loaded.free);
    if (!reader.ok()) return;
    if (const Result<> filled = world.fill(objects, std::move(loaded)); !filled) reader.refuse(filled.error().message);
}

/// A kind that the world has never had is left out, so releases from before that kind can read the file.
void write_objects(TaggedWriter& writer, const SnapshotData& data) {
    for_each_kind([&]<class Objects>(const ObjectKind<Objects>& kind) {
        const auto& copy = store_of(data.copy_of(kind.objects));
        if (copy.slots.size() == 0) return;
        writer.write_section({&kinds_owner, kind.number, kind.name}, [&] { write_store<Objects>(writer, data, copy); });
    });
    writer.end_record();
}

void read_objects(TaggedReader& reader, LoadedWorld& world) {
    TaggedReader::Fields kinds(reader);
    for_each_kind([&](const auto& kind) {
        kinds.read_section(kind.number, [&] { read_store(reader, world, world.state.*kind.objects); });
    });
    kinds.finish();
    if (reader.ok()) world.allocate_motions();
}

/// Without its trailing zeros.
void write_private(TaggedWriter& writer, std::span<const std::byte> bytes) {
    while (!bytes.empty() && bytes.back() == std::byte{0}) bytes = bytes.first(bytes.size() - 1);
    writer.write_bytes(bytes);
}

} // namespace

bool operator==(const Snapshot& a, const Snapshot& b) {
    return SnapshotData::of(a) == SnapshotData::of(b);
}

void Encoding<Snapshot>::write(TaggedWriter& writer, const Snapshot& snapshot) {
    const SnapshotData& data = *SnapshotData::of(snapshot);
    const auto for_each_body = [&](auto visit) {
        for_each_alive(data.bodies(), [&](std::uint32_t body) { visit(data.motions[body]); });
    };
    const auto for_each_joint = [&](auto visit) {
        for_each_alive(data.joints().edges, [&](std::uint32_t joint) { visit(data.joint_motions[joint]); });
    };
    writer.write_field(section::globals, data.globals);
    writer.write_section(section::objects, [&] { write_objects(writer, data); });
    writer.write_section(section::body_motions, [&] { for_each_body(std::ref(writer)); });
    writer.write_section(section::joint_motions, [&] { for_each_joint(std::ref(writer)); });
    if (const std::vector<std::byte> bytes = data.extension_bytes(); !bytes.empty()) {
        writer.write_field(section::extension, bytes);
    }
    writer.write_section(section::backend, [&] {
        const auto write_bytes = [&](const auto& motion) { write_private(writer, motion.bytes); };
        writer(data.backend_version, data.backend_shared);
        for_each_body(write_bytes);
        for_each_joint(write_bytes);
    });
    if (data.carries_level) writer.write_field(section::carries_level, true);
    writer.end_record();
}

void Encoding<Snapshot>::read(TaggedReader& reader, Snapshot& snapshot) {
    LoadedWorld world;
    const auto for_each_body = [&](auto visit) {
        world.state.bodies.for_each([&](std::uint32_t body) { visit(world.body_motions[body]); });
    };
    const auto for_each_joint = [&](auto visit) {
        world.state.joints.edges().for_each([&](std::uint32_t joint) { visit(world.joint_motions[joint]); });
    };
    // After a fault no further section is entered, so none is read for objects that have no motions.
    TaggedReader::Fields sections(reader);
    sections.read(section::globals.number, static_cast<WorldGlobals&>(world.state));
    sections.read_section(section::objects.number, [&] { read_objects(reader, world); });
    sections.read_section(section::body_motions.number, [&] { for_each_body(std::ref(reader)); });
    sections.read_section(section::joint_motions.number, [&] { for_each_joint(std::ref(reader)); });
    sections.read(section::extension.number, world.extension);
    sections.read_section(section::backend.number, [&] {
        const auto read_bytes = [&](auto& motion) { world.keep_private(reader.next_bytes(), motion.bytes); };
        reader(world.backend_version, world.backend_shared);
        for_each_body(read_bytes);
        for_each_joint(read_bytes);
    });
    sections.read(section::carries_level.number, world.carries_level);
    sections.finish();
    if (!reader.ok()) return;

    const Result<Snapshot> checked = checked_snapshot(world);
    if (!checked) return reader.refuse(checked.error().message);
    snapshot = *checked;
}

} // namespace sinew
