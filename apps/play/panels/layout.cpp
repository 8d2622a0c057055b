#include "panels.hpp"

#include <ranges>

// Where the panels are, and what each holds.

namespace sinew::play {
namespace {

constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize |
                                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing;

template <class Contents>
void panel(const char* name, glm::vec2 corner, glm::vec2 size, ImGuiWindowFlags flags, Contents contents) {
    ImGui::SetNextWindowPos({corner.x, corner.y});
    ImGui::SetNextWindowSize({size.x, size.y});
    if (ImGui::Begin(name, nullptr, flags)) contents();
    ImGui::End();
}

template <class Contents>
void tab(const char* title, bool comes_forward, Contents contents) {
    if (!ImGui::BeginTabItem(title, nullptr, comes_forward ? ImGuiTabItemFlags_SetSelected : ImGuiTabItemFlags_None))
        return;
    if (ImGui::BeginChild("scrolled")) {
        ImGui::PushItemWidth(-10.5F * ImGui::GetFontSize());
        contents();
        ImGui::PopItemWidth();
    }
    ImGui::EndChild();
    ImGui::EndTabItem();
}

void show_message(Severity severity, std::string_view text) {
    constexpr std::array colors{IM_COL32(235, 235, 235, 255), IM_COL32(255, 210, 100, 255),
                                IM_COL32(255, 130, 120, 255)};
    ImGui::PushStyleColor(ImGuiCol_Text, colors[static_cast<std::size_t>(severity)]);
    show_text(text);
    ImGui::PopStyleColor();
}

void inspect_selection(Sandbox& sandbox) {
    Session& session = sandbox.session;
    const Selection selection = session.selection;
    const JointId* joint = std::get_if<JointId>(&selection);
    const ForceId* force = std::get_if<ForceId>(&selection);
    if (const BodyId body = session.selected_body()) {
        show_text(session.name_of(body));
        if (const RagdollId ragdoll = session.scene().ragdoll_of(body)) inspect_ragdoll(sandbox, ragdoll, body);
        inspect_body(session, body);
    } else if (joint != nullptr && session.world().contains(*joint)) {
        inspect_joint(session, *joint);
    } else if (force != nullptr && session.world().contains(*force)) {
        inspect_force(session, *force);
    } else {
        show_text("Click a body, or choose among the objects.");
    }
}

void show_lists(Session& session) {
    if (!ImGui::BeginTabBar("lists")) return;
    const bool starts_with_file = ImGui::IsWindowAppearing() && session.content()->setup.sample == nullptr;
    tab("Samples", false, [&] { list_samples(session); });
    tab("Objects", starts_with_file, [&] { list_objects(session); });
    ImGui::EndTabBar();
}

void show_details(Sandbox& sandbox) {
    if (!ImGui::BeginTabBar("details")) return;
    Session& session = sandbox.session;
    const bool is_newly_selected = std::exchange(sandbox.shown_selection, session.selection) != session.selection;
    tab("Selected", is_newly_selected && session.selection.index() != 0, [&] { inspect_selection(sandbox); });
    tab("World", false, [&] { show_world(session); });
    tab("Times", false, [&] { show_times(session); });
    tab("Log", false, [&] {
        for (const Message& message : session.messages.all() | std::views::reverse)
            show_message(message.severity, message.text);
    });
    ImGui::EndTabBar();
}

/// Over the view: a sample's hint, why a file is stale, and the latest messages.
void show_notices(const Sandbox& sandbox, const ViewArea& view) {
    const Session& session = sandbox.session;
    std::vector<Message> notices;
    if (const gallery::Sample* sample = session.content()->setup.sample; sample != nullptr && sandbox.shows_panels)
        notices.push_back({.text = std::string(sample->hint)});
    if (!session.stale_reason().empty())
        notices.push_back({Severity::Error, "This is the last good export. " + session.stale_reason()});
    if (session.is_saving()) notices.push_back({.text = "Saving..."});
    const std::deque<Message>& all = session.messages.all();
    for (const Message& message : all | std::views::drop(std::max<std::ptrdiff_t>(std::ssize(all) - 4, 0))) {
        if (message.severity == Severity::Note && &message != &all.back()) continue;
        const std::chrono::seconds lifetime(message.severity == Severity::Note ? 3 : 8);
        if (std::chrono::steady_clock::now() < message.time + lifetime && message.text != session.stale_reason())
            notices.push_back(message);
    }
    if (notices.empty()) return;
    ImGui::SetNextWindowBgAlpha(0.65F);
    panel("Notices", view.corner, {view.size.x, 0}, fixed | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoScrollbar,
          [&] {
              for (const Message& notice : notices) show_message(notice.severity, notice.text);
          });
}

} // namespace

ViewArea show_panels(Sandbox& sandbox) {
    const float top = ImGui::GetFrameHeight();
    const glm::vec2 room = glm::max(glm::vec2(ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y - top), 1.0F);
    ViewArea view{{0, top}, room};
    if (sandbox.shows_panels) {
        const float left = std::floor(std::min(15.5F * ImGui::GetFontSize(), 0.2F * room.x));
        const float right = std::floor(std::min(25 * ImGui::GetFontSize(), 0.35F * room.x));
        const float bottom = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
        view = {{left, top}, glm::max(room - glm::vec2(left + right, bottom), 1.0F)};
        panel("Lists", {0, top}, {left, view.size.y}, fixed, [&] { show_lists(sandbox.session); });
        panel("Details", {room.x - right, top}, {right, view.size.y}, fixed, [&] { show_details(sandbox); });
        panel("Transport", {0, top + view.size.y}, {room.x, bottom}, fixed | ImGuiWindowFlags_NoScrollbar,
              [&] { show_transport(sandbox); });
    }
    show_notices(sandbox, view);
    return view;
}

} // namespace sinew::play
