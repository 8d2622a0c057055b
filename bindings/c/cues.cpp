#include "calls.hpp"

namespace sinew::c {
namespace {

static_assert(std::variant_size_v<decltype(CueDesc::action)> == SINEW_CUE_VEHICLE + 1);

/// Calls link(field, member) for each plain field that the action has, with its member in C.
void link_cue(const auto& link, auto& action, auto& cue) {
    using Action = std::remove_cvref_t<decltype(action)>;
    if constexpr (std::same_as<Action, PlayDesc>) link(action, cue.play);
    if constexpr (requires { action.control; }) link(action.control, cue.control);
    if constexpr (requires { action.input; }) link(action.input, cue.input);
    if constexpr (requires { action.node; }) link(action.node, cue.node);
    if constexpr (requires { action.ragdoll; }) link(action.ragdoll, cue.ragdoll);
    if constexpr (requires { action.force; }) link(action.force, cue.force);
    if constexpr (requires { action.motion; }) link(action.motion, cue.motion);
    if constexpr (requires { action.impulse; }) link(action.impulse, cue.impulse);
    if constexpr (requires { action.seconds; }) link(action.seconds, cue.seconds);
    if constexpr (requires { action.enabled; }) link(action.enabled, cue.enabled);
}

decltype(CueDesc::action) default_action(std::int32_t type) {
    static const std::array<decltype(CueDesc::action), SINEW_CUE_VEHICLE + 1> actions{
        PlayDesc{}, RagdollCue{}, GetUpCue{}, MotionCue{}, ImpulseCue{}, ForceCue{}, HitCue{}, VehicleCue{}};
    return actions[enumerator<std::size_t>("cue type", type, SINEW_CUE_VEHICLE)];
}

} // namespace

void assign(CueDesc& to, const sinew_cue_desc& from) {
    const auto from_c = []<class C>(auto& field, const C& member) {
        if constexpr (std::is_pointer_v<C>)
            assign_if_given(field, member);
        else
            assign(field, member);
    };
    to = {from.time, default_action(from.type)};
    std::visit([&](auto& action) { link_cue(from_c, action, from); }, to.action);
    if (auto* control = std::get_if<RagdollCue>(&to.action))
        assign(control->limb, from.limb, from.limb != SINEW_NO_NODE);
    if (auto* get_up = std::get_if<GetUpCue>(&to.action))
        get_up->clips = list_of<ClipIndex>(from.clips, from.clip_count, "`clips`");
}

void assign(sinew_cue_desc& to, const CueDesc& from) {
    const auto to_c = []<class C>(const auto& field, C& member) {
        if constexpr (std::is_pointer_v<C>)
            lend_nested(member, field);
        else
            assign(member, field);
    };
    to = {.type = static_cast<std::int32_t>(from.action.index()),
          .time = from.time,
          .limb = SINEW_NO_NODE,
          .motion = converted<std::int32_t>(MotionCue{}.motion),
          .seconds = GetUpCue{}.seconds,
          .enabled = ForceCue{}.enabled};
    std::visit([&](const auto& action) { link_cue(to_c, action, to); }, from.action);
    if (const auto* control = std::get_if<RagdollCue>(&from.action)) to.limb = control->limb.value_or(SINEW_NO_NODE);
    if (const auto* get_up = std::get_if<GetUpCue>(&from.action))
        lend_list<&sinew_cue_desc::clips>(to.clips, to.clip_count, get_up->clips);
}

} // namespace sinew::c

int sinew_cue_desc_init(sinew_cue_desc* desc, size_t size) {
    return sinew::c::initialise(__func__, desc, size, sinew::CueDesc{});
}
