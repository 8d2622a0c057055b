#pragma once

#include "content.hpp"
#include "timeline.hpp"

// The files that the sandbox writes. Each appears whole or not at all.

namespace sinew::play {

void write_file(const std::filesystem::path& path, std::span<const std::byte> bytes);

// These play the tape in a scene of their own, so they may run on any thread.
void save_recording(const Content& content, const WorldDesc& world, const Tape& tape,
                    const std::filesystem::path& path);
void save_page(const Content& content, const WorldDesc& world, const Tape& tape, const std::filesystem::path& path);

/// `stem` and `extension`, with a number between them if that file exists.
std::filesystem::path unused_path(const std::string& stem, std::string_view extension);

} // namespace sinew::play
