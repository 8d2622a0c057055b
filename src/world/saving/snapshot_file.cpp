#include "archive.hpp"
#include "snapshot_checks.hpp"
#include "snapshot_data.hpp"
#include "state_fields.hpp"

// A snapshot's portable description, and after it the backend's private bytes.

namespace sinew {
namespace {

constexpr const char* bad_slots = "a list of free places does not match the places that are free";

/// The slots in order, each as its generation and, if alive, its value; then the free ones in the order of reuse.
void write_store(FileWriter& writer, const auto& copy, auto write_value) {
    writer(copy.slots.size());
    for (std::uint32_t index = 0; index < copy.slots.size(); ++index) {
        const auto& slot = copy.slots[index];
        writer(slot.generation, slot.alive);
        if (slot.alive) write_value(slot.value);
    }
    std::vector<std::uint32_t> free;
    for (std::uint32_t index = copy.first_free; index != no_index; index = copy.slots[index].next_free)
        free.push_back(index);
    writer(free);
}

void write_graph(FileWriter& writer, const auto& copy) {
    write_store(writer, copy.edges, [&](const auto& edge) { writer(edge.body, edge.value); });
}

template <class AnyStore>
void read_store(FileReader& reader, AnyStore& store, auto read_value) {
    const std::uint32_t count = reader.next_count();
    if (count > most_slots) return reader.refuse("it has more objects than a world can hold");
    std::vector<typename AnyStore::Slot> slots;
    while (slots.size() < count && reader.fault().empty()) {
        auto& slot = slots.emplace_back();
        reader(slot.generation, slot.alive);
        if (slot.alive) read_value(slot.value);
    }
    if (!store.load(std::move(slots), reader.next<std::vector<std::uint32_t>>())) reader.refuse(bad_slots);
}

/// `may_lack_ends` says how many ends of an edge may be no body.
template <class Graph>
void read_graph(FileReader& reader, const WorldState& state, Graph& graph, int may_lack_ends) {
    typename Graph::Edges edges;
    read_store(reader, edges, [&](auto& edge) {
        reader(edge.body, edge.value);
        const auto [a, b] = edge.body;
        const int lacking = (a == no_index ? 1 : 0) + (b == no_index ? 1 : 0);
        const int alive = (state.bodies.alive(a) ? 1 : 0) + (state.bodies.alive(b) ? 1 : 0);
        if (lacking > may_lack_ends || lacking + alive != 2 || (a == b && alive > 0)) {
            reader.refuse("a contact, joint or spring names a body that is not there");
        }
    });
    if (reader.fault().empty()) graph.load(std::move(edges));
}

/// Without its trailing zeros.
void write_private(FileWriter& writer, const backend::PrivateBytes& bytes) {
    auto end = bytes.end();
    while (end != bytes.begin() && end[-1] == std::byte{0}) --end;
    writer(std::vector(bytes.begin(), end));
}

/// Returns false for more than fits, which can only be another version's.
bool read_private(FileReader& reader, backend::PrivateBytes& bytes) {
    const auto stored = reader.next<std::vector<std::byte>>();
    if (stored.size() > bytes.size()) return false;
    std::ranges::copy(stored, bytes.begin());
    return true;
}

/// Calls visit(index) for each object of a saved store.
void for_each_alive(const auto& copy, auto visit) {
    for (std::uint32_t index = 0; index < copy.slots.size(); ++index) {
        if (copy.slots[index].alive) visit(index);
    }
}

template <class T>
void save_all(const std::vector<T>& items, Saved<T>& copy) {
    History<T>().save(static_cast<std::uint32_t>(items.size()), copy,
                      [&](std::uint32_t i, T& item) { item = items[i]; });
}

} // namespace

void FileWriter::write(const Snapshot& snapshot) {
    const SnapshotData& data = *SnapshotData::of(snapshot);
    FileWriter& writer = *this;
    writer(data.globals);
    write_store(writer, data.bodies, std::ref(writer));
    write_graph(writer, data.touches);
    write_graph(writer, data.ignored);
    write_graph(writer, data.joints);
    write_graph(writer, data.forces);
    write_store(writer, data.characters, std::ref(writer));
    for_each_alive(data.bodies, [&](std::uint32_t i) { writer(data.motions[i].state, data.motions[i].previous_pose); });
    for_each_alive(data.joints.edges, [&](std::uint32_t i) { writer(data.joint_motions[i].state); });

    writer(data.extension, data.backend_version, data.backend_shared);
    for_each_alive(data.bodies, [&](std::uint32_t i) { write_private(writer, data.motions[i].bytes); });
    for_each_alive(data.joints.edges, [&](std::uint32_t i) { write_private(writer, data.joint_motions[i].bytes); });
}

void FileReader::read(Snapshot& snapshot) {
    FileReader& reader = *this;
    WorldState state;
    reader(static_cast<WorldGlobals&>(state));
    read_store(reader, state.bodies, std::ref(reader));
    read_graph(reader, state, state.touches, 0);
    read_graph(reader, state, state.ignored, 0);
    read_graph(reader, state, state.joints, 1);
    read_graph(reader, state, state.forces, 2);
    read_store(reader, state.characters, std::ref(reader));
    if (!fault().empty()) return;

    std::vector<BodyMotion> motions(state.bodies.slot_count());
    std::vector<JointMotion> joint_motions(state.joints.edges().slot_count());
    state.bodies.for_each([&](std::uint32_t i) {
        reader(motions[i].state, motions[i].previous_pose);
        if (motions[i].state.pose != motions[i].previous_pose) state.moved.push_back(i);
    });
    state.joints.edges().for_each([&](std::uint32_t i) { reader(joint_motions[i].state); });

    SnapshotData& data = SnapshotData::fresh(snapshot);
    reader(data.extension, data.backend_version, data.backend_shared);
    bool fits = true;
    state.bodies.for_each([&](std::uint32_t i) { fits &= read_private(reader, motions[i].bytes); });
    state.joints.edges().for_each([&](std::uint32_t i) { fits &= read_private(reader, joint_motions[i].bytes); });
    if (!fits) data.backend_version += " (not kept)";

    if (const Result<> checked = check_and_link(state, motions, joint_motions); !checked)
        return refuse(checked.error().message);
    data.globals = state;
    for_each_store(state, data, [](auto& store, auto& copy) { store.save(copy); });
    save_all(motions, data.motions);
    save_all(joint_motions, data.joint_motions);
}

} // namespace sinew
