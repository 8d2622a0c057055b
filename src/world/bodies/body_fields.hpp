#pragma once

#include "world_core.hpp"

// What every setter of one field of a body comes down to.

namespace sinew {

template <class T>
Result<> set_body_field(WorldCore& core, std::string_view operation, BodyId body, T BodyConfig::* field,
                        const std::type_identity_t<T>& value) {
    SINEW_LET(index, core.report(operation, core.find(body)));
    call::ChangeBody change{body, core.state.bodies[index].config};
    change.config.*field = value;
    return core.run(operation, change);
}

template <class T>
Result<> set_body_field(WorldCore& core, std::string_view operation, BodyId body, T RareBodyConfig::* field,
                        const std::type_identity_t<T>& value) {
    SINEW_LET(index, core.report(operation, core.find(body)));
    RareBodyConfig rare = rare_fields(core.state.bodies[index].config);
    rare.*field = value;
    return set_body_field(core, operation, body, &BodyConfig::rare, empty_if_default(rare));
}

} // namespace sinew
