#pragma once

#include "encoding/tagged_reader.hpp"
#include "encoding/tagged_writer.hpp"
#include "recorder.hpp"

// What files know of a recording's entries.

namespace sinew {

template <>
struct Record<entry::Call> {
    static constexpr std::string_view name = "Call";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "call", &entry::Call::call);
        visit(2, "in_tick_callback", &entry::Call::in_tick_callback);
    }
};

/// Digests are most of a recording, so they go without tags, in 8 bytes each.
template <>
struct Encoding<entry::BodyDigest> {
    static void write(TaggedWriter& writer, entry::BodyDigest value) { writer(value.body, value.digest); }
    static void read(TaggedReader& reader, entry::BodyDigest& value) { reader(value.body, value.digest); }
};

template <>
struct Record<entry::CustomWrench> {
    static constexpr std::string_view name = "CustomWrench";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "generator", &entry::CustomWrench::generator);
        visit(2, "body", &entry::CustomWrench::body);
        visit(3, "wrench", &entry::CustomWrench::wrench);
    }
};

template <>
struct Record<entry::Tick> {
    static constexpr std::string_view name = "Tick";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "dt", &entry::Tick::dt);
        visit(2, "collision_steps", &entry::Tick::collision_steps);
        visit(3, "ticks_left", &entry::Tick::ticks_left);
        visit(4, "custom", &entry::Tick::custom);
        visit(5, "hash", &entry::Tick::hash);
        visit(6, "moved", &entry::Tick::moved);
        visit(7, "contacts", &entry::Tick::contacts);
    }
};

template <>
struct Record<entry::Save> {
    static constexpr std::string_view name = "Save";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& /*visit*/) {}
};

template <>
struct Record<entry::GoBack> {
    static constexpr std::string_view name = "GoBack";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "save", &entry::GoBack::save); }
};

template <>
struct Record<RecordingData> {
    static constexpr std::string_view name = "Recording";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "entries", &RecordingData::entries); }
};

} // namespace sinew
