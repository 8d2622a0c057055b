#include "sandbox.hpp"

#include <glm/common.hpp>
#include <imgui.h>

#include <cmath>
#include <utility>

namespace sinew::play {
namespace {

Controls controls_from_keys() {
    const ImGuiIO& io = ImGui::GetIO();
    if (io.WantCaptureKeyboard || io.KeyCtrl) return {};
    const auto down = [](ImGuiKey key) { return ImGui::IsKeyDown(key) ? 1.0F : 0.0F; };
    return {.move = {down(ImGuiKey_D) - down(ImGuiKey_A), down(ImGuiKey_W) - down(ImGuiKey_S)},
            .run = io.KeyShift,
            .jump = ImGui::IsKeyDown(ImGuiKey_E),
            .crouch = ImGui::IsKeyDown(ImGuiKey_Q)};
}

void steer(Sandbox& sandbox) {
    Session& session = sandbox.session;
    const Controls controls = session.paused ? Controls() : controls_from_keys();
    const bool was_steering = session.timeline().is_holding(Hold::Controls);
    const BodyId body = controlled_body(session.world(), session.selected_body());
    sandbox.driver.steer(session.timeline(), body, controls, sandbox.camera.rotation());
    if (was_steering || !session.timeline().is_holding(Hold::Controls)) return;
    session.selection = body;
    sandbox.follows = true;
}

void pick(Sandbox& sandbox) {
    Session& session = sandbox.session;
    const std::optional<Hit> hit = session.world().cast_ray(sandbox.aim).value();
    if (hit) sandbox.hand = Hand::grab(session.scene(), *hit, session.paused);
    if (!sandbox.hand) return;
    session.selection = hit->body;
    sandbox.follows = false;
}

/// A drag that starts on the ground turns the camera, so only a plain click selects the ground, or nothing.
void select_by_click(Sandbox& sandbox) {
    const std::optional<Hit> hit = sandbox.session.world().cast_ray(sandbox.aim).value();
    sandbox.session.selection = hit ? Selection(hit->body) : Selection();
    sandbox.follows = false;
}

void use_mouse(Sandbox& sandbox, glm::vec2 move) {
    const ImGuiIO& io = ImGui::GetIO();
    if (sandbox.hand && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        sandbox.hand.reset();
        return sandbox.session.timeline().let_go(Hold::Hand);
    }
    if (sandbox.hand) {
        sandbox.hand->reach *= std::pow(1.05F, io.MouseWheel);
        // A click that only selects must leave the future as it is.
        if (!ImGui::IsMouseDragging(ImGuiMouseButton_Left) && io.MouseWheel == 0) return;
        return sandbox.hand->drag(sandbox.session.timeline(), sandbox.aim);
    }
    if (io.WantCaptureMouse) return;
    sandbox.camera.zoom(io.MouseWheel);
    const bool drags = ImGui::IsMouseDragging(ImGuiMouseButton_Left) || ImGui::IsMouseDragging(ImGuiMouseButton_Right);
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Middle) || (drags && io.KeyShift)) {
        sandbox.camera.pan(move);
        sandbox.follows = false;
    } else if (drags) {
        sandbox.camera.orbit(move);
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !io.KeyShift) {
        pick(sandbox);
    } else if (ImGui::IsMouseReleased(ImGuiMouseButton_Left) && ImGui::GetMouseDragDelta().x == 0 &&
               ImGui::GetMouseDragDelta().y == 0) {
        select_by_click(sandbox);
    }
}

void move_camera(Sandbox& sandbox) {
    const World& world = sandbox.session.world();
    const glm::dvec3 origin(world.origin()[0], world.origin()[1], world.origin()[2]);
    sandbox.camera.target -= glm::vec3(origin - std::exchange(sandbox.origin, origin));
    const BodyId body = sandbox.session.selected_body();
    if (!sandbox.follows || !body) return;
    // It makes up 63% of the way in 0.12 s.
    const float share = 1 - std::exp(-ImGui::GetIO().DeltaTime / 0.12F);
    sandbox.camera.target = glm::mix(sandbox.camera.target, world.interpolated_pose(body).value().position, share);
}

} // namespace

void take_input(Sandbox& sandbox, const ViewArea& view) {
    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 scale = glm::vec2(2, -2) / view.size;
    const bool aims = ImGui::IsMousePosValid() && (sandbox.hand || !io.WantCaptureMouse);
    const glm::vec2 cursor = (glm::vec2(io.MousePos.x, io.MousePos.y) - view.corner - view.size / 2.0F) * scale;
    sandbox.camera.aspect = view.size.x / view.size.y;
    move_camera(sandbox);
    sandbox.aim = sandbox.camera.ray_through(aims ? cursor : glm::vec2(0));
    sandbox.session.attempt([&] { use_mouse(sandbox, glm::vec2(io.MouseDelta.x, io.MouseDelta.y) * scale); });
    sandbox.session.attempt([&] { steer(sandbox); });
}

} // namespace sinew::play
