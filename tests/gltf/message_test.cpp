// What warnings and errors say of a file's keys.

#include "gltf_fixture.hpp"

namespace sinew {
namespace {

using GltfMessages = GltfTest;

TEST_F(GltfMessages, AForceMayHaveANameLikeAnyObject) {
    const auto with = [&](const std::string& members) {
        return load(R"("nodes": [{"extras": {"sinew": {"force": {"type": "wind", )" + members + "}}}}]");
    };
    EXPECT_TRUE(with(R"("name": "Breeze", "extras": {}, "extensions": {})").warnings.empty());
    expect_warning(with(R"("nmae": "Breeze")"), "the unknown key \"nmae\"");
}

TEST_F(GltfMessages, ControlCharactersOfKeysAndValuesAreEscaped) {
    expect_refusal(try_load(R"("extras": {"sinew": {"materials": {"a\u001b\u202eb": {"density": "\u009b"}}}})"),
                   R"(/materials/a\x1b\u202eb/density: is "\x9b")");
}

} // namespace
} // namespace sinew
