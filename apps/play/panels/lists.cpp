#include "panels.hpp"

#include <fmt/format.h>

namespace sinew::play {
namespace {

/// Only the rows in view are named, so a list may be of any length.
template <class Id, class Name>
void list(Session& session, const char* title, const std::vector<Id>& objects, Name name) {
    if (objects.empty() ||
        !section(fmt::format("{} ({})###{}", title, objects.size(), title).c_str(), objects.size() < 100))
        return;
    ImGui::PushID(title);
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(objects.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            const Id object = objects[static_cast<std::size_t>(row)];
            if (text_row(name(object), session.selection == Selection(object), row)) session.selection = object;
        }
    }
    ImGui::PopID();
}

} // namespace

void list_samples(Session& session) {
    std::optional<gallery::Topic> topic;
    int row = 0;
    for (const gallery::Sample& sample : gallery::samples()) {
        if (std::exchange(topic, sample.topic) != sample.topic)
            ImGui::SeparatorText(std::string(title_of(sample.topic)).c_str());
        if (text_row(sample.name, &sample == session.content()->setup.sample, row++))
            session.attempt([&] { session.open_sample(sample); });
    }
}

void list_objects(Session& session) {
    const World& world = session.world();
    list(session, "Forces", world.forces(), [&](ForceId force) { return name_of(session, force); });
    list(session, "Bodies", world.bodies(), [&](BodyId body) { return session.name_of(body); });
    list(session, "Joints", world.joints(), [&](JointId joint) { return name_of(session, joint); });
}

} // namespace sinew::play
