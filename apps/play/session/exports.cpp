#include "exports.hpp"

#include "failure.hpp"

#include <sinew/atomic_file.hpp>
#include <sinew/replay_page.hpp>

#include <fmt/format.h>

namespace sinew::play {
namespace {

Scene scene_at_start(const Content& content, const WorldDesc& world, const Tape& tape) {
    Scene scene = create_scene(content.setup, world);
    scene.world().restore(tape.start).value();
    return scene;
}

} // namespace

void write_file(const std::filesystem::path& path, std::span<const std::byte> bytes) {
    const Result<> written = AtomicFile::create(path).and_then(
        [&](AtomicFile file) { return file.write(bytes).and_then([&] { return file.commit(); }); });
    if (!written) fail(fmt::format("{}: {}", path.string(), written.error().message));
}

void save_recording(const Content& content, const WorldDesc& world, const Tape& tape,
                    const std::filesystem::path& path) {
    Scene scene = scene_at_start(content, world, tape);
    scene.world().start_recording().value();
    tape.play(scene, [] {});
    scene.world().stop_recording().value().save(path).value();
}

void save_page(const Content& content, const WorldDesc& world, const Tape& tape, const std::filesystem::path& path) {
    Scene scene = scene_at_start(content, world, tape);
    scene.world().set_force_inspection(true);
    ReplayPage page({.title = content.title, .model = content.glb});
    for (const std::string& warning : content.warnings) page.add_warning(warning);
    page.capture(scene);
    tape.play(scene, [&] { page.capture(scene); });
    const std::string html = page.html().value();
    write_file(path, std::as_bytes(std::span(html)));
}

std::filesystem::path unused_path(const std::string& stem, std::string_view extension) {
    std::filesystem::path path = stem + std::string(extension);
    std::error_code unknown;
    for (int number = 2; std::filesystem::exists(path, unknown); ++number)
        path = fmt::format("{}-{}{}", stem, number, extension);
    return path;
}

} // namespace sinew::play
