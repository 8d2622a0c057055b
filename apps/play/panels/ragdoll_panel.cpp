#include "panels.hpp"

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

namespace sinew::play {
namespace {

using Json = OverridesFile::Json;

void edit_control(Sandbox& sandbox, RagdollId ragdoll, NodeIndex bone) {
    Session& session = sandbox.session;
    const RagdollState state = session.scene().ragdoll_state(ragdoll).value();
    constexpr std::array postures{"upright", "staggering", "falling", "down", "rising"};
    show_text(fmt::format("The figure is {}.", postures.at(std::to_underlying(state.posture))));

    // A scene does not tell what a ragdoll was last asked for, so these are as last set here.
    static RagdollControl control;
    static bool only_this_limb = false;
    field("Only from this part down", only_this_limb);
    if (!only_this_limb) control.mode = state.mode;
    if (any({choice("Mode", control.mode, {"Animated", "Powered", "Limp", "Balanced"}),
             field("Strength", control.strength, 0, 100), field("Motor damping", control.damping, 0, 10),
             field("Help to stand", control.assist, 0, 10), field("Pin the hips", control.pin_hips)})) {
        const std::optional<NodeIndex> limb = only_this_limb ? std::optional(bone) : std::nullopt;
        session.edit(
            [ragdoll, limb, asked = control](Scene& scene) { scene.set_ragdoll(ragdoll, asked, limb).value(); });
    }
    ImGui::SameLine();
    if (ImGui::Button("Get up")) session.edit([ragdoll](Scene& scene) { scene.get_up(ragdoll).value(); });
}

/// The fields of one bone's entry in the overrides file.
class BoneFields {
public:
    BoneFields(OverridesFile& file, std::string bone) : file_(file), bone_(std::move(bone)) {}

    /// Ticking it starts from `fitted`.
    void number(const char* label, const std::string& key, float fitted, float low, float high) {
        const Json saved = file_.get(bone_, key);
        float value = saved.is_number() ? saved.get<float>() : infinity;
        if (!bound_field(label, value, fitted, low, high)) return;
        file_.set(bone_, key, value == infinity ? Json() : Json(std::round(1000.0 * value) / 1000));
    }

    /// Returns whether it has one of its own.
    bool shape() {
        enum class Kind : std::uint8_t { Fitted, Capsule, Box, Sphere };
        const std::array<Json, 4> words{nullptr, "CAPSULE", "BOX", "SPHERE"};
        const auto named = (std::ranges::find(words, file_.get(bone_, "/collider/shape")) - words.begin()) % 4;
        // Sizes alone give a capsule.
        auto kind = named == 0 && !file_.get(bone_, "/collider").empty() ? Kind::Capsule : static_cast<Kind>(named);
        if (choice("Shape", kind, {"As fitted", "Capsule", "Box", "Sphere"}))
            file_.set(bone_, kind == Kind::Fitted ? "/collider" : "/collider/shape", words[std::to_underlying(kind)]);
        return kind != Kind::Fitted;
    }

    [[nodiscard]] bool is_part() const { return file_.get(bone_, "/isPart") != false; }

    void choose_part() {
        if (bool ticked = is_part(); field("Is a part", ticked))
            file_.set(bone_, "/isPart", ticked ? Json() : Json(false));
    }

private:
    OverridesFile& file_;
    std::string bone_;
};

void edit_fit(Sandbox& sandbox, RagdollId ragdoll, BodyId part) {
    Session& session = sandbox.session;
    const Scene& scene = session.scene();
    const std::string& bone = scene.nodes()[scene.node_of(part).value()].name;
    if (session.content()->path.empty()) return show_text("A sample has no file to keep overrides beside.");
    if (bone.empty()) return show_text("Overrides go by name, and this bone has none.");

    const std::vector<BodyId> parts = scene.ragdoll_parts(ragdoll).value();
    const JointId joint = scene.ragdoll_joints(ragdoll).value().at(
        static_cast<std::size_t>(std::ranges::find(parts, part) - parts.begin()));
    const JointDesc desc = session.world().joint_desc(joint).value_or(JointDesc());
    const auto degrees = [&](JointAxis axis, float Limit::* end) {
        const auto control = std::ranges::find(desc.controls, axis, &AxisControl::axis);
        const Limit limit = control == desc.controls.end() ? Limit() : control->limit.value_or(Limit());
        return std::clamp(std::round(glm::degrees(limit.*end)), -180.0F, 180.0F);
    };

    OverridesFile& overrides = sandbox.overrides();
    BoneFields fields(overrides, bone);
    const float scale = session.content()->setup.desc.scale;
    ImGui::PushID("fit");
    ImGui::BeginDisabled(!fields.is_part());
    fields.number("Mass, kg", "/mass", session.world().mass_properties(part).value().mass, 0.001F, infinity);
    if (desc.type == JointType::Hinge) {
        fields.number("Bends from, deg", "/constraint/hinge_min_deg", degrees(JointAxis::TurnX, &Limit::min), -180,
                      180);
        fields.number("Bends to, deg", "/constraint/hinge_max_deg", degrees(JointAxis::TurnX, &Limit::max), -180, 180);
    } else if (joint) {
        fields.number("Swing, deg", "/constraint/swing_limit_deg", degrees(JointAxis::SwingOfX, &Limit::max), 0, 180);
        fields.number("Twist, deg", "/constraint/twist_limit_deg", degrees(JointAxis::TurnX, &Limit::max), 0, 180);
    }
    if (fields.shape()) {
        fields.number("Radius", "/collider/radius", 0.06F / scale, 0.001F, infinity);
        fields.number("Length", "/collider/height", 0.3F / scale, 0.001F, infinity);
    }
    ImGui::EndDisabled();
    if (joint) fields.choose_part();
    // A bone that is no part has no body to select.
    int row = 0;
    for (const std::string& left_out : overrides.bones_left_out()) {
        if (text_row("Make a part again: " + left_out, false, row++)) overrides.set(left_out, "/isPart", nullptr);
    }
    ImGui::BeginDisabled(!overrides.has_changes());
    if (ImGui::Button("Save, and fit again")) session.attempt([&] { sandbox.save_overrides(); });
    ImGui::EndDisabled();
    ImGui::PopID();
}

} // namespace

void inspect_ragdoll(Sandbox& sandbox, RagdollId ragdoll, BodyId part) {
    if (section("Ragdoll")) edit_control(sandbox, ragdoll, sandbox.session.scene().node_of(part).value());
    if (section("Overrides of the fit")) edit_fit(sandbox, ragdoll, part);
}

} // namespace sinew::play
