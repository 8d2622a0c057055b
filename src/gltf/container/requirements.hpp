#pragma once

#include "json_view.hpp"

#include <set>
#include <string_view>
#include <vector>

// What a file says that its reader must support: asset.minVersion, extensionsRequired, and the external assets of
// glTF 2.1. The specification has a reader refuse what it lacks, but "required" also covers what only drawing needs.

namespace sinew::gltf {

/// Refuses a file that is no glTF 2, or that needs a later version than is read.
void check_version(const JsonView& root);

/// Warns of each requirement that is not met and may matter to a simulation. An external asset in the scene of a file
/// that needs glTF 2.1 is refused.
void report_requirements(const JsonView& root, const std::vector<bool>& in_scene, Warnings& warnings);

/// The entries of extensionsRequired that are neither read nor known to leave a simulation as it is.
class UnreadExtensions {
public:
    explicit UnreadExtensions(const JsonView& root);

    /// For an object whose data is about to be used, which such an extension may have encoded or moved.
    void refuse_on(const JsonView& object) const;

private:
    std::set<std::string_view> names_;
};

} // namespace sinew::gltf
