#include "sandbox.hpp"

#include "../../cli/terminal.hpp"
#include "drawing/images.hpp"
#include "drawing/shape_drawing.hpp"
#include "session/exports.hpp"
#include "session/failure.hpp"
#include "window.hpp"

#include <fmt/format.h>
#include <imgui.h>

namespace sinew::play {
namespace {

constexpr double seconds_to_insist = 10;

/// Keeps the sandbox in step with what the session has open, and draws that.
class Stage {
public:
    void follow_content(Sandbox& sandbox) {
        const std::shared_ptr<const Content>& content = sandbox.session.content();
        if (model_ && model_->content() == content) return;
        const bool is_reload = model_ && !content->path.empty() && model_->content()->path == content->path;
        model_.emplace(content, sandbox.session.messages);
        sandbox.hand.reset();
        if (!content->path.empty()) sandbox.overrides().refresh();
        if (is_reload) return;

        const gallery::Sample* sample = content->setup.sample;
        const gallery::View view = sample != nullptr ? sample->view : view_of(sandbox.session.scene(), content->meshes);
        sandbox.camera = {.target = view.target, .distance = view.distance};
        sandbox.origin = {};
        sandbox.follows = sample != nullptr && sample->view.follows;
        if (sandbox.follows) {
            const World& world = sandbox.session.world();
            sandbox.session.selection = world.find_body(1) ? world.find_body(1) : controlled_body(world, {});
        }
        sandbox.overlays = sample != nullptr ? sample->overlays : DebugOptions();
    }

    void draw(Sandbox& sandbox, glm::ivec4 viewport) {
        const Session& session = sandbox.session;
        picture_.clear();
        sandbox.session.attempt([&] {
            if (sandbox.shows_meshes) model_->draw(session.scene(), picture_);
            shapes_.draw(session.scene(), sandbox.shows_meshes ? &*model_ : nullptr, picture_);
            debug_draw_scene(session.scene(), sandbox.overlays, picture_.overlay).value();
            const gallery::Sample* sample = session.content()->setup.sample;
            if (sample != nullptr && sample->draw != nullptr) sample->draw(session.world(), picture_.overlay);
            if (const BodyId body = session.selected_body()) shapes_.outline(session.world(), body, picture_);
            if (sandbox.hand) sandbox.hand->draw(session.world(), picture_.overlay);
        });
        renderer_.draw(picture_, sandbox.camera, viewport, sandbox.shows_shadows);
    }

private:
    Renderer renderer_;
    Picture picture_;
    ShapeDrawing shapes_;
    std::optional<ModelDrawing> model_;
};

glm::ivec4 viewport_of(const ViewArea& view, glm::ivec2 window) {
    const ImVec2 scale = ImGui::GetIO().DisplayFramebufferScale;
    const glm::ivec2 corner = view.corner * glm::vec2(scale.x, scale.y);
    const glm::ivec2 size = view.size * glm::vec2(scale.x, scale.y);
    return {corner.x, window.y - corner.y - size.y, size};
}

/// While time runs it stays the same, since a new title is slow to set.
std::string title_of(Session& session) {
    const std::string state = session.paused ? fmt::format("paused at tick {}", session.timeline().now()) : "running";
    return fmt::format("{} on {}, {} - Sinew", cli::printable(session.content()->title), session.world().backend_name(),
                       state);
}

/// Returns whether there is anything to warn of.
bool warn_of_unsaved(Sandbox& sandbox) {
    bool warned = false;
    for (const auto& [model, file] : sandbox.overrides_files) {
        if (!file.has_changes()) continue;
        sandbox.session.messages.add(
            Severity::Warning,
            fmt::format("the adjustments to the ragdoll of {} are not saved; quit again to drop them", model.string()));
        warned = true;
    }
    return warned;
}

} // namespace

glm::vec3 Sandbox::aimed_point() const {
    const std::optional<Hit> hit = session.world().cast_ray(aim).value();
    return aim.origin + aim.direction * (hit && hit->distance < 10 * camera.distance ? hit->distance : camera.distance);
}

void Sandbox::go_to(std::uint64_t tick) {
    session.paused = true;
    hand.reset();
    session.attempt([&] { session.timeline().seek(tick); });
}

void Sandbox::step_back() {
    go_to(std::max<std::uint64_t>(session.timeline().now(), 1) - 1);
}

void Sandbox::step_forward() {
    session.paused = true;
    session.attempt([&] { session.timeline().step(); });
}

OverridesFile& Sandbox::overrides() {
    const std::filesystem::path& model = session.content()->path;
    return overrides_files.try_emplace(model, overrides_path(model)).first->second;
}

void Sandbox::save_overrides() {
    const std::filesystem::path& model = session.content()->path;
    if (model.empty() || !overrides().has_changes()) fail("no ragdoll has been adjusted; select a part of one first");
    if (const std::optional<std::filesystem::path> copy =
            overrides().save([&] { load_file(model, session.file_options); }))
        session.messages.add(Severity::Note, "The old file, with its comments and layout, is now " + copy->string());
    session.messages.add(Severity::Note, "Saved " + overrides().path().string());
}

void run_window(Session& session) {
    Window window;
    Stage stage;
    Sandbox sandbox{session};
    stage.follow_content(sandbox);
    std::optional<double> warned_at;
    while (true) {
        window.begin_frame(session.paused && !ImGui::IsAnyMouseDown());
        if (const std::optional<std::string> path = window.take_dropped_file())
            session.attempt([&] { session.open_file(*path); });
        session.timeline().inspect_forces(sandbox.overlays.forces);
        session.update(ImGui::GetIO().DeltaTime);

        show_commands(sandbox);
        const ViewArea view = show_panels(sandbox);
        show_question(sandbox);
        stage.follow_content(sandbox);
        take_input(sandbox, view);

        const glm::ivec2 size = window.size();
        stage.draw(sandbox, viewport_of(view, size));
        window.draw_panels();
        if (const std::optional<std::filesystem::path> path = std::exchange(sandbox.screenshot, {})) {
            session.attempt([&] {
                write_file(*path, screenshot(size.x, size.y));
                session.messages.add(Severity::Note, "Saved " + path->string());
            });
        }
        window.end_frame();
        window.set_title(title_of(session));

        if (!window.take_close_request() && !std::exchange(sandbox.wants_to_quit, false)) continue;
        const bool insists = warned_at && ImGui::GetTime() < *warned_at + seconds_to_insist;
        if (insists || !warn_of_unsaved(sandbox)) return;
        warned_at = ImGui::GetTime();
    }
}

} // namespace sinew::play
