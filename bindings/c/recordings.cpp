#include "bytes.hpp"
#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

namespace sinew::c {

SINEW_KIND(recording, Recording);

} // namespace sinew::c

namespace {

/// It stays with the world until it has been saved or handed over.
const Recording& ended_recording(HostWorld& host) {
    if (!host.unsaved_recording) host.unsaved_recording = take(host.world().stop_recording());
    return *host.unsaved_recording;
}

WorldDesc replay_desc(const sinew_world_desc* desc) {
    return desc != nullptr ? converted<WorldDesc>(desc) : WorldDesc{};
}

void show_world(const World& world, sinew_replay_callback callback, void* user) {
    // No call can change it, as its token is for reading only.
    const std::unique_ptr<sinew_world, void (*)(const void*)> token(
        make_object<sinew_world>(HostWorld(const_cast<World*>(&world)), Access::ReadOnly), remove_object);
    callback(token.get(), user);
}

int run_recording(const char* operation, decltype(&replay) run, const sinew_recording* recording,
                  const sinew_world_desc* desc, sinew_replay_callback after_tick, void* user, sinew_replay_report* out,
                  size_t size) {
    return guard(operation, [&] {
        const Out place(out, size);
        std::function<void(const World&)> show;
        if (after_tick != nullptr) show = [&](const World& world) { show_world(world, after_tick, user); };
        thread_local ReplayReport lent;
        lent = take(run(*share(recording), replay_desc(desc), show));
        static const Divergence none;
        const Divergence& first = lent.divergence ? *lent.divergence : none;
        place.write(sinew_replay_report{lent.ticks_run, lent.hash, first.tick, first.body.value, first.user_data,
                                        first.detail.c_str(), lent.inexact_reason.c_str()});
        return !lent.divergence;
    });
}

} // namespace

int sinew_world_start_recording(sinew_world* world) {
    return with(__func__, world, [](HostWorld& host) {
        take(host.world().start_recording());
        host.unsaved_recording.reset();
    });
}

int sinew_world_stop_recording(sinew_world* world, const char* path) {
    return with(__func__, world, [&](HostWorld& host) {
        const auto file = converted<std::filesystem::path>(path);
        take(ended_recording(host).save(file));
        host.unsaved_recording.reset();
    });
}

sinew_recording* sinew_world_take_recording(sinew_world* world) {
    return with(__func__, world, [](HostWorld& host) {
        sinew_recording* recording = make_object<sinew_recording>(ended_recording(host));
        host.unsaved_recording.reset();
        return recording;
    });
}

int sinew_recording_destroy(sinew_recording* recording) {
    return destroy(__func__, recording);
}

int64_t sinew_recording_get_tick_count(const sinew_recording* recording) {
    return guard(__func__, [&] { return static_cast<std::int64_t>(share(recording)->tick_count()); });
}

int64_t sinew_recording_to_bytes(const sinew_recording* recording, void* out, size_t capacity) {
    return guard(__func__, [&] { return write_bytes(take(share(recording)->to_bytes()), out, capacity); });
}

sinew_recording* sinew_recording_from_bytes(const void* bytes, size_t count) {
    return guard(__func__,
                 [&] { return make_object<sinew_recording>(take(Recording::from_bytes(given_bytes(bytes, count)))); });
}

int sinew_recording_save(const sinew_recording* recording, const char* path) {
    return call(__func__, recording, &Recording::save, path);
}

sinew_recording* sinew_recording_load(const char* path) {
    return guard(__func__, [&] {
        return make_object<sinew_recording>(take(Recording::load(converted<std::filesystem::path>(path))));
    });
}

int sinew_recording_replay(const sinew_recording* recording, const sinew_world_desc* desc,
                           sinew_replay_callback after_tick, void* user, sinew_replay_report* out, size_t size) {
    return run_recording(__func__, replay, recording, desc, after_tick, user, out, size);
}

int sinew_recording_play_through(const sinew_recording* recording, const sinew_world_desc* desc,
                                 sinew_replay_callback after_tick, void* user, sinew_replay_report* out, size_t size) {
    return run_recording(__func__, play_through, recording, desc, after_tick, user, out, size);
}

int64_t sinew_play_through(const char* path, const sinew_world_desc* desc, uint64_t* first_difference) {
    return guard(__func__, [&] {
        require(first_difference, "`first_difference`");
        const Recording recording = take(Recording::load(converted<std::filesystem::path>(path)));
        const ReplayReport report = take(play_through(recording, replay_desc(desc)));
        *first_difference = report.divergence ? report.divergence->tick : 0;
        return static_cast<std::int64_t>(report.ticks_run);
    });
}
