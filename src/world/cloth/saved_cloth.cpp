#include "cloth_record.hpp"

#include "checks.hpp"
#include "cloth/cloth_model.hpp"
#include "netcode/game_ids.hpp"
#include "saving/loaded_world.hpp"
#include "shared_encoding.hpp"

// Cloths in files.

namespace sinew {

SharedCloth::SharedCloth(const ClothDesc& desc) : SharedCloth(model_cloth(desc).value_or(nullptr)) {}

SharedCloth::SharedCloth(std::shared_ptr<const ClothModel> made)
    : model(std::move(made)), hash(model ? model->hash : 0) {}

void Encoding<SharedCloth>::write(TaggedWriter& writer, const SharedCloth& cloth) {
    writer.write_shared(&cloth.model->desc);
}

void Encoding<SharedCloth>::read(TaggedReader& reader, SharedCloth& cloth) {
    reader.read_shared<ClothDesc>(cloth);
}

Result<> check_saved_cloth(LoadedWorld& world, std::uint32_t index) {
    const ClothRecord& record = world.state.cloths[index];
    if (!record.shared.model) return bad_argument("its description is unusable");
    const ClothModel& model = record.model();
    if (model.desc.game_id != game_id_at(world.state, index))
        return bad_argument("it is not where its game id puts it");
    const auto check_all = [](std::string_view name, std::span<const glm::vec3> vectors, std::size_t count,
                              bool optional) -> Result<> {
        if (vectors.size() != count && !(optional && vectors.empty()))
            return bad_argument("it has {} {}, but needs {}", vectors.size(), name, count);
        for (const glm::vec3 vector : vectors) SINEW_TRY(check_vector(name, vector));
        return {};
    };
    SINEW_TRY(check_all("positions", record.positions, model.size(), false));
    SINEW_TRY(check_all("previous positions", record.previous, model.size(), true));
    SINEW_TRY(check_all("velocities", record.velocities, model.size(), false));
    SINEW_TRY(check_all("columns of joints", record.joints, 4 * std::size_t{model.joint_count}, false));
    SINEW_TRY(check_all("columns of targets", record.targets, record.joints.size(), true));
    SINEW_TRY(check_all("bounds", std::array{record.center, record.low, record.high}, 3, false));
    if (glm::min(record.low, record.high) != record.low) return bad_argument("its bounds are inside out");
    for (const ClothTouch& touch : record.touches)
        SINEW_TRY(check_all("loads", std::array{touch.support, touch.lag}, 2, false));
    return check_not_negative("its time at rest", record.rest_time);
}

} // namespace sinew
