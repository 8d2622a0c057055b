#pragma once

#include "encoding.hpp"
#include "outlines.hpp"
#include "wheel_stand_ins.hpp"

#include <sinew/world.hpp>

#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

// What the replay page stores of bodies, frame by frame.

namespace sinew::viewer {

/// The histories of things that come and go, in the order of their first appearance.
template <class Id, class Record>
class Roster {
public:
    struct Entry : Record {
        Id id;
        History description{};
        std::uint32_t seen_in = 0; ///< The last frame that it was described in.
    };

    /// The page's number for it. A handle that a rollback brings back keeps its number.
    std::uint32_t number_of(Id id) {
        const auto [entry, is_new] = numbers_.try_emplace(id, static_cast<std::uint32_t>(entries_.size()));
        if (is_new) entries_.push_back({{}, id});
        return entry->second;
    }
    /// Stays valid as others are added.
    Entry& operator[](Id id) { return entries_[number_of(id)]; }
    [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }

    /// Stores describe(id, entry) for each of `present`, and marks the rest as absent.
    template <class Describe>
    void capture(std::uint32_t frame, std::vector<Id> present, Describe describe) {
        for (const Id id : present) {
            Entry& entry = (*this)[id];
            entry.description.set(frame, describe(id, entry));
            entry.seen_in = frame;
        }
        for (const Id id : present_) {
            if (Entry& entry = (*this)[id]; entry.seen_in != frame) entry.description.set(frame, {});
        }
        present_ = std::move(present);
    }

    void write_descriptions(Bytes& out) const {
        out.count(entries_.size());
        for (const Entry& entry : entries_) entry.description.write(out);
    }

private:
    std::deque<Entry> entries_;
    std::unordered_map<Id, std::uint32_t> numbers_;
    std::vector<Id> present_;
};

struct BodyRecord {
    std::string name{};
    std::uint32_t node = 0; ///< From NodeCapture::reference.
    float half_size = 0;    ///< m: half of its longest side.
    int contact_rank = 0;   ///< Its MotionType. Of two that touch, the higher keeps the contact points.
    bool moving = false;
    bool contacts_settled = false; ///< They were stored while it slept, and hold until it wakes.
    Track motion{};
    Track force{};
    History contacts{};
};

/// J, of the dynamic bodies. Potential energy is that of gravity, and 0 at the origin.
struct Energy {
    double kinetic = 0;
    double potential = 0;
};

/// Each body's description, motion, forces and contacts over time.
class BodyCapture {
public:
    Roster<BodyId, BodyRecord> roster;

    Energy capture(std::uint32_t frame, const World& world, Outlines& outlines,
                   const std::map<BodyId, WheelStandIn>& wheels);
    /// Call it after capture(). Returns whether `budget` points were enough for all.
    bool capture_contacts(std::uint32_t frame, const World& world, std::uint32_t budget);
    /// The page's number for it plus one, or 0 for no body.
    std::uint32_t reference(BodyId body) { return body ? roster.number_of(body) + 1 : 0; }
    void write(Bytes& out) const;

private:
    void describe_materials(Bytes& out, const Collider& collider, const MaterialRef& of_body);

    Table materials_;
    std::uint64_t last_tick_ = 0;
};

} // namespace sinew::viewer
