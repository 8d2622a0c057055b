#include "../json_line.hpp"
#include "report.hpp"

#include <algorithm>

namespace sinew::cli {
namespace {

/// JSON has no infinity.
JsonLine& write_bound(JsonLine& line, float value) {
    return std::isinf(value) ? line.raw("null") : line.number(value);
}

void write_entry(JsonLine& line, const BodyEntry& body, const Report& report) {
    const BodyRow& row = body.row;
    line.raw(R"({"node": )").node(row.node).raw(R"(, "name": )").string(row.name);
    line.raw(R"(, "motion": )").string(row.motion).raw(R"(, "trigger": )").boolean(row.trigger);
    line.raw(R"(, "ragdoll": )").boolean(body.in_ragdoll).raw(R"(, "mass": )").number(row.mass);
    line.raw(R"(, "shapes": )").array(body.shapes, [&](std::string_view kind) { line.string(kind); });
    line.raw(R"(, "size": )");
    body.size ? line.vector(*body.size) : line.raw("null");
    line.raw(R"(, "materials": )").array(body.materials, [&](const MaterialRef& material) {
        line.number(std::ranges::find(report.materials, *material) - report.materials.begin());
    });
    line.raw("}");
}

void write_entry(JsonLine& line, const Material& material) {
    line.raw(R"({"name": )").string(material.name).raw(R"(, "density": )").number(material.density);
    line.raw(R"(, "restitution": )").number(material.restitution);
    line.raw(R"(, "static_friction": )").number(material.static_friction);
    line.raw(R"(, "dynamic_friction": )").number(material.dynamic_friction).raw("}");
}

void write_entry(JsonLine& line, const AxisControl& control, bool driven) {
    const Limit limit = control.limit.value_or(Limit{});
    line.raw(R"({"axis": )").string(axis_word(control.axis));
    write_bound(line.raw(R"(, "min": )"), limit.min);
    write_bound(line.raw(R"(, "max": )"), limit.max);
    line.raw(R"(, "soft": )").boolean(limit.stiffness != infinity);
    line.raw(R"(, "driven": )").boolean(driven).raw("}");
}

void write_entry(JsonLine& line, const JointEntry& joint) {
    line.raw(R"({"node": )").node(joint.node).raw(R"(, "name": )").string(joint.name);
    line.raw(R"(, "type": )").string(joint_word(joint.desc.type)).raw(R"(, "ragdoll": )").boolean(joint.in_ragdoll);
    line.raw(R"(, "a": )").node(joint.a).raw(R"(, "b": )").node(joint.b);
    write_bound(line.raw(R"(, "break_force": )"), joint.desc.break_force);
    write_bound(line.raw(R"(, "break_torque": )"), joint.desc.break_torque);
    line.raw(R"(, "axes": )").array(joint.desc.controls, [&](const AxisControl& it) {
        write_entry(line, it, is_driven(joint, it));
    });
    line.raw("}");
}

void write_entry(JsonLine& line, const SkinEntry& skin) {
    line.raw(R"({"name": )").string(skin.name).raw(R"(, "bones": )").number(skin.bones);
    line.raw(R"(, "vertices": )").number(skin.vertices).raw("}");
}

void write_entry(JsonLine& line, const RagdollEntry& ragdoll) {
    line.raw(R"({"name": )").string(ragdoll.name).raw(R"(, "parts": )").number(ragdoll.parts);
    line.raw(R"(, "mass": )").number(ragdoll.mass).raw("}");
}

void write_entry(JsonLine& line, const ClipEntry& clip) {
    line.raw(R"({"name": )").string(clip.name).raw(R"(, "seconds": )").number(clip.seconds);
    line.raw(R"(, "tracks": )").number(clip.tracks).raw("}");
}

void write_entry(JsonLine& line, const Warning& warning) {
    line.raw(R"({"kind": )").string(warning.kind).raw(R"(, "nodes": )");
    line.array(warning.nodes, [&](NodeIndex node) { line.number(node); });
    line.raw(R"(, "message": )").string(warning.message).raw("}");
}

} // namespace

std::string report_json(const Report& report) {
    JsonLine line;
    const auto write = [&](const auto& entry) { write_entry(line, entry); };
    line.raw(R"({"node_count": )").number(report.node_count).raw(R"(, "force_count": )").number(report.force_count);
    line.raw(R"(, "cue_count": )").number(report.cue_count);
    line.raw(R"(, "bodies": )").array(report.bodies, [&](const BodyEntry& body) { write_entry(line, body, report); });
    line.raw(R"(, "materials": )").array(report.materials, write).raw(R"(, "joints": )").array(report.joints, write);
    line.raw(R"(, "skins": )").array(report.skins, write).raw(R"(, "ragdolls": )").array(report.ragdolls, write);
    line.raw(R"(, "clips": )").array(report.clips, write).raw(R"(, "warnings": )").array(report.warnings, write);
    return line.raw("}\n").take();
}

} // namespace sinew::cli
