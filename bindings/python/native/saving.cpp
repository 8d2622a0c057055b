#include "functions.hpp"

namespace sinew::python {
namespace {

/// A restore empties the world's events, and so those kept beside it.
Result<Restored> restored(Native& native, Result<Restored> result) {
    if (result) {
        native.earlier_events.clear();
        native.earlier_clip_events.clear();
        native.earlier_ragdoll_events.clear();
        native.earlier_dropped_events = 0;
    }
    return result;
}

void define_snapshots(nb::module_& module) {
    define(module, "restore",
           [](Native& native, const Snapshot& snapshot) { return restored(native, native.world().restore(snapshot)); });
    define(module, "snapshot_tick", &Snapshot::tick);
    define(module, "snapshot_time", &Snapshot::time);
    define<Lock::Released>(module, "snapshot_to_bytes", &Snapshot::to_bytes);
    define<Lock::Released>(module, "snapshot_from_bytes", &Snapshot::from_bytes);
    define<Lock::Released>(module, "save_snapshot", &Snapshot::save);
    define<Lock::Released>(module, "load_snapshot", &Snapshot::load);
    define(module, "compare_snapshots", compare);

    define(module, "create_ring", [](std::size_t capacity) { return nb::cast(SnapshotRing(capacity)); });
    define(module, "ring_save", &SnapshotRing::save);
    define(module, "ring_at", &SnapshotRing::at);
    define(module, "ring_size", &SnapshotRing::size);
}

void define_profiles(nb::module_& module) {
    define(module, "create_profiles", [] { return nb::cast(Profiles()); });
    define(module, "add_profile", &Profiles::add);
    define(module, "update_profile", &Profiles::update);
    define(module, "rename_profile", &Profiles::rename);
    define(module, "remove_profile", &Profiles::remove);
    define(module, "switch_profile", [](Profiles& profiles, std::string_view name, Native& native) {
        return restored(native, profiles.switch_to(name, native.world()));
    });
    define(module, "reset_profile",
           [](const Profiles& profiles, Native& native) { return restored(native, profiles.reset(native.world())); });
    define(module, "profile_names", &Profiles::names);
    define(module, "active_profile", &Profiles::active);
    define(module, "find_profile", &Profiles::find);
    define(module, "save_profiles", &Profiles::save);
    define(module, "load_profiles", &Profiles::load);
}

void define_recordings(nb::module_& module) {
    define(module, "recording_tick_count", &Recording::tick_count);
    define<Lock::Released>(module, "recording_to_bytes", &Recording::to_bytes);
    define<Lock::Released>(module, "recording_from_bytes", &Recording::from_bytes);
    define<Lock::Released>(module, "save_recording", &Recording::save);
    define<Lock::Released>(module, "load_recording", &Recording::load);
    define<Lock::Released>(module, "replay", [](const Recording& recording, const std::string& backend, int threads) {
        return replay(recording, {.backend = backend, .require_backend = true, .threads = threads});
    });
    define<Lock::Released>(
        module, "play_through", [](const Recording& recording, const std::string& backend, int threads) {
            return play_through(recording, {.backend = backend, .require_backend = true, .threads = threads});
        });
}

void define_pages(nb::module_& module) {
    define(module, "create_page",
           [](const std::string& title, std::uint32_t max_contact_points, std::uint32_t max_contact_events) {
               return nb::cast(ReplayPage({title, "", max_contact_points, max_contact_events}));
           });
    define(module, "capture", [](Context& context, ReplayPage& page, const nb::object& world) {
        Native& native = context.enter(world, false);
        if (native.is_scene())
            page.capture(native.scene());
        else
            page.capture(native.world());
    });
    define(module, "set_page_model", [](ReplayPage& page, std::uint32_t asset, const std::vector<std::byte>& model) {
        page.set_model(asset, {reinterpret_cast<const char*>(model.data()), model.size()});
    });
    define(module, "set_page_name",
           [](const World&, ReplayPage& page, BodyId body, const std::string& name) { page.set_name(body, name); });
    define(module, "add_page_warning", &ReplayPage::add_warning);
    define(module, "page_html", &ReplayPage::html);
}

} // namespace

void define_saving(nb::module_& module) {
    define_snapshots(module);
    define_profiles(module);
    define_recordings(module);
    define_pages(module);
}

} // namespace sinew::python
