#pragma once

#include "widgets.hpp"
#include "window/sandbox.hpp"

// Each draws into the panel that is open, and sends what the user changes to the session as edits.

namespace sinew::play {

void list_samples(Session& session);
void list_objects(Session& session);
void show_transport(Sandbox& sandbox);
void show_world(Session& session);
void show_times(Session& session);

void inspect_body(Session& session, BodyId body);
void inspect_joint(Session& session, JointId joint);
void inspect_force(Session& session, ForceId force);
void inspect_ragdoll(Sandbox& sandbox, RagdollId ragdoll, BodyId part);

std::string name_of(const Session& session, JointId joint);
std::string name_of(const Session& session, ForceId force);

/// An edit that is one call of the world.
template <class Call, class... Arguments>
void edit_world(Session& session, Call call, const Arguments&... arguments) {
    session.edit([=](Scene& scene) { (scene.world().*call)(arguments...).value(); });
}

} // namespace sinew::play
