#include "support.hpp"

namespace sinew::test {
namespace {

TEST(Handles, PassInNoLaterWorldOnceTheTagsHaveComeRound) {
    const WorldDesc desc{.backend = "null", .pool = ok(make_worker_pool(1))};
    World first = make_world(desc);
    const BodyId old = ok(first.create_body({}));
    for (int count = 1; count < 32'767; ++count) make_world(desc);

    World later = make_world(desc);
    const BodyId own = ok(later.create_body({}));
    ASSERT_EQ(own.value >> 38, old.value >> 38) << "the two are meant to share a tag";
    EXPECT_FALSE(later.contains(old));
    EXPECT_FALSE(first.contains(own));
    EXPECT_EQ(later.hash(), first.hash());

    const Snapshot before = ok(Snapshot::from_bytes(ok(ok(later.snapshot()).to_bytes())));
    ok(later.set_pose(own, {{1, 0, 0}}));
    EXPECT_EQ(ok(compare(before, ok(later.snapshot()))).at(0).body, own);
    ok(first.restore(before));
    EXPECT_TRUE(first.contains(own));
    EXPECT_FALSE(first.contains(old));
}

} // namespace
} // namespace sinew::test
