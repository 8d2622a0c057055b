#pragma once

#include "content.hpp"
#include "file_watch.hpp"
#include "messages.hpp"
#include "timeline.hpp"

#include <future>
#include <memory>
#include <variant>

// All of the sandbox that needs no window: what is open, its timeline, and what is selected.

namespace sinew::play {

using Selection = std::variant<std::monostate, BodyId, JointId, ForceId>;

class Session {
public:
    using Export = void (*)(const Content&, const WorldDesc&, const Tape&, const std::filesystem::path&);

    Session(Content content, FileOptions options, WorldDesc world);
    /// Waits for the files that are being written.
    ~Session();

    [[nodiscard]] const std::shared_ptr<const Content>& content() const { return content_; }
    [[nodiscard]] const Scene& scene() const { return timeline_.scene(); }
    [[nodiscard]] const World& world() const { return scene().world(); }
    Timeline& timeline() { return timeline_; }
    /// Those of the scene that is open.
    Profiles& profiles() { return profiles_[{content_->path, content_->title}]; }
    /// Why the file is not shown as it now is on disk. Empty if it is.
    [[nodiscard]] const std::string& stale_reason() const { return stale_reason_; }
    [[nodiscard]] bool is_saving() const { return !exports_.empty(); }
    /// The selected body, if it exists at this tick.
    [[nodiscard]] BodyId selected_body() const;
    [[nodiscard]] std::string name_of(BodyId body) const;

    /// Shows what `action` throws as an error, and returns whether it threw nothing.
    bool attempt(const std::function<void()>& action);
    /// Timeline::apply, as an attempt.
    bool edit(Edit change);
    /// Call it in each frame, with the wall-clock seconds since the last.
    void update(double seconds);

    // Each of these throws if it fails, and leaves the scene as it was.
    void open_file(const std::filesystem::path& path);
    void open_sample(const gallery::Sample& sample);
    void restart();
    /// Goes on from this very state, with a new timeline.
    void switch_backend(const std::string& name);
    void switch_profile(const std::string& name);
    /// They replace those that there are, and it switches to the file's active one.
    void load_profiles(const std::filesystem::path& path);
    /// With none, it saves the scene as it is.
    void save_profiles(const std::filesystem::path& path);
    /// Writes the run up to this tick, on another thread.
    void start_export(Export save, const std::filesystem::path& path);

    Messages messages;
    FileOptions file_options;
    Selection selection;
    bool paused = false;
    float speed = 1;

private:
    void show(std::shared_ptr<const Content> content);
    void announce(std::string_view verb);
    void reload();
    /// Refuses a path that the scene is read from.
    void check_output(const std::filesystem::path& path) const;
    void finish_exports(bool wait);

    std::shared_ptr<const Content> content_;
    WorldDesc world_desc_;
    Timeline timeline_;
    std::map<std::pair<std::filesystem::path, std::string>, Profiles> profiles_;
    FileWatch watch_;
    double since_watched_ = 0;
    std::string stale_reason_;
    std::vector<std::future<std::string>> exports_; ///< Each gives its path.
};

} // namespace sinew::play
