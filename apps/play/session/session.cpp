#include "session.hpp"

#include "failure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace sinew::play {
namespace {

constexpr double watch_interval = 0.2;
/// A scene that is too heavy runs slowly, and the window still answers.
constexpr double most_work_in_a_frame = 0.05;
constexpr double longest_frame = 0.25;
constexpr std::size_t most_shown_warnings = 20;

Timeline start_of(const Content& content, const WorldDesc& world) {
    return {create_scene(content.setup, world), content.setup.sample};
}

template <class Id>
Selection at_index_of(Id old, const std::vector<Id>& objects) {
    const auto found = std::ranges::find(objects, old.index(), &Id::index);
    return found == objects.end() ? Selection() : Selection(*found);
}

/// What stands for it in the scene as it is made anew, so that an artist can watch one value through exports.
Selection carried_over(const Selection& selection, const Scene& old, const Scene& next) {
    if (const auto* joint = std::get_if<JointId>(&selection)) return at_index_of(*joint, next.world().joints());
    if (const auto* force = std::get_if<ForceId>(&selection)) return at_index_of(*force, next.world().forces());
    const auto* body = std::get_if<BodyId>(&selection);
    if (body == nullptr) return {};
    const Selection in_its_place = at_index_of(*body, next.world().bodies());
    const auto name_in = [](const Scene& scene, BodyId it) {
        return scene.node_of(it).transform([&](NodeIndex node) { return scene.nodes()[node].name; });
    };
    const std::optional<std::string> name = name_in(old, *body);
    if (const auto* there = std::get_if<BodyId>(&in_its_place); there != nullptr && name_in(next, *there) == name)
        return in_its_place;
    const Result<NodeIndex> node = next.find_node(name.value_or(""));
    return name && node ? Selection(next.body_of(*node)) : Selection();
}

} // namespace

Session::Session(Content content, FileOptions options, WorldDesc world)
    : file_options(std::move(options)), content_(std::make_shared<const Content>(std::move(content))),
      world_desc_(std::move(world)), timeline_(start_of(*content_, world_desc_)), watch_(content_->sources) {
    announce("Opened");
}

Session::~Session() {
    finish_exports(true);
}

BodyId Session::selected_body() const {
    const BodyId* body = std::get_if<BodyId>(&selection);
    return body != nullptr && world().contains(*body) ? *body : BodyId();
}

std::string Session::name_of(BodyId body) const {
    const std::optional<NodeIndex> node = scene().node_of(body);
    if (node && !scene().nodes()[*node].name.empty()) return scene().nodes()[*node].name;
    constexpr std::array kinds{"Box", "Sphere", "Capsule", "Cylinder", "Hull", "Mesh", "Plane", "Terrain", "Compound"};
    static_assert(kinds.size() == std::variant_size_v<Geometry>);
    const Shape shape = world().body_desc(body).value().shape;
    const char* kind = world().character_of(body).value() ? "Character"
                       : world().vehicle_of(body).value() ? "Vehicle"
                       : shape.empty()                    ? "Body"
                                                          : kinds[shape.geometry()->index()];
    return fmt::format("{} {}", kind, body.index());
}

bool Session::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Failure& failure) {
        messages.add(Severity::Error, failure.error().message);
    } catch (const std::exception& error) {
        messages.add(Severity::Error, error.what());
    }
    return false;
}

bool Session::edit(Edit change) {
    return attempt([&] { timeline_.apply(std::move(change)); });
}

void Session::update(double seconds) {
    const double due = speed * std::min(seconds, longest_frame);
    if (!paused) paused = !attempt([&] { timeline_.advance(due, most_work_in_a_frame); });
    finish_exports(false);
    since_watched_ += seconds;
    if (since_watched_ < watch_interval) return;
    since_watched_ = 0;
    if (watch_.has_settled_on_a_change()) reload();
}

void Session::open_file(const std::filesystem::path& path) {
    show(std::make_shared<const Content>(load_file(path, file_options)));
    announce("Opened");
}

void Session::open_sample(const gallery::Sample& sample) {
    show(std::make_shared<const Content>(load_sample(sample)));
    announce("Opened");
}

void Session::restart() {
    show(content_);
}

void Session::switch_backend(const std::string& name) {
    WorldDesc desc = world_desc_;
    desc.backend = name;
    Timeline next = start_of(*content_, desc);
    timeline_.with_nothing_held(
        [&](World& old) { next.restart([&](World& world) { world.restore(old.snapshot().value()).value(); }); });
    timeline_ = std::move(next);
    world_desc_ = std::move(desc);
    messages.add(Severity::Note, fmt::format("Going on from tick {} on {}", timeline_.now(), name));
}

void Session::switch_profile(const std::string& name) {
    timeline_.restart([&](World& world) { profiles().switch_to(name, world).value(); });
    messages.add(Severity::Note, fmt::format("Switched to the profile {}", name));
}

void Session::load_profiles(const std::filesystem::path& path) {
    Profiles loaded = Profiles::load(path).value();
    if (const std::optional<std::string> active = loaded.active())
        timeline_.restart([&](World& world) { loaded.switch_to(*active, world).value(); });
    profiles() = std::move(loaded);
    messages.add(Severity::Note, "Loaded " + path.string());
}

void Session::save_profiles(const std::filesystem::path& path) {
    check_output(path);
    Profiles saved = profiles();
    if (saved.names().empty())
        timeline_.with_nothing_held(
            [&](World& world) { saved.add(fmt::format("Tick {}", timeline_.now()), world).value(); });
    saved.save(path).value();
    messages.add(Severity::Note, "Saved " + path.string());
}

void Session::check_output(const std::filesystem::path& path) const {
    std::error_code missing;
    for (const std::filesystem::path& source : content_->sources) {
        if (std::filesystem::equivalent(path, source, missing))
            fail(fmt::format("{}: the scene is read from that file; choose another name", path.string()));
    }
}

void Session::start_export(Export save, const std::filesystem::path& path) {
    check_output(path);
    exports_.push_back(
        std::async(std::launch::async, [save, path, content = content_, world = world_desc_, tape = timeline_.tape()] {
            save(*content, world, tape, path);
            return path.string();
        }));
}

void Session::show(std::shared_ptr<const Content> content) {
    Timeline next = start_of(*content, world_desc_);
    selection = content->title == content_->title ? carried_over(selection, scene(), next.scene()) : Selection();
    timeline_ = std::move(next);
    if (content == content_) return;
    content_ = std::move(content);
    watch_ = FileWatch(content_->sources);
    stale_reason_.clear();
}

void Session::announce(std::string_view verb) {
    const std::span warnings = content_->warnings;
    for (const std::string& warning : warnings.first(std::min(warnings.size(), most_shown_warnings)))
        messages.add(Severity::Warning, warning);
    if (warnings.size() > most_shown_warnings)
        messages.add(Severity::Warning,
                     fmt::format("and {} more, which sinew inspect lists", warnings.size() - most_shown_warnings));
    messages.add(Severity::Note, fmt::format("{} {}", verb, content_->title));
}

void Session::reload() {
    // From before the read, so that a write during it is not missed.
    FileWatch since_before(content_->sources);
    const std::vector<std::filesystem::path> sources = content_->sources;
    if (attempt([&] { show(std::make_shared<const Content>(load_file(content_->path, file_options))); })) {
        if (content_->sources == sources) watch_ = std::move(since_before);
        return announce("Reloaded");
    }
    stale_reason_ = messages.all().back().text;
    // The cause may be a new buffer that has yet to be written, and is among none of the sources.
    std::vector<std::filesystem::path> watched = sources;
    std::error_code missing;
    watched.push_back(std::filesystem::absolute(content_->path, missing).parent_path());
    watch_ = FileWatch(watched);
}

void Session::finish_exports(bool wait) {
    std::erase_if(exports_, [&](std::future<std::string>& path) {
        if (!wait && path.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
        attempt([&] { messages.add(Severity::Note, "Saved " + path.get()); });
        return true;
    });
}

} // namespace sinew::play
