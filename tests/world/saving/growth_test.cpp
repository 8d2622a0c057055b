#include "content_hasher.hpp"
#include "rollback_support.hpp"
#include "saving/file_container.hpp"
#include "shared_encoding.hpp"
#include "storage/store_hash.hpp"

// Files and hashes across releases. `Lamp` plays today's release, and `LaterLamp` one that has grown.

namespace sinew {
namespace {

enum class Bulb : std::uint8_t { Filament, Diode };
enum class LaterBulb : std::uint8_t { Filament, Diode, Laser };

struct Lamp {
    float power = 60;
    Bulb bulb = Bulb::Filament;
    std::variant<Box, Sphere> shade{};
    Shape stand{};
};

struct LaterLamp {
    float power = 60;
    LaterBulb bulb = LaterBulb::Filament;
    std::variant<Box, Sphere, Capsule> shade{};
    Shape stand{};
    float flicker = 0;
    float hum = 0;
    Shape icon{};
};

} // namespace

template <>
struct Enumeration<Bulb> {
    static constexpr std::string_view name = "Bulb";
    static constexpr Bulb last = Bulb::Diode;
    static constexpr std::array names{"Filament", "Diode"};
};

template <>
struct Enumeration<LaterBulb> {
    static constexpr std::string_view name = "Bulb";
    static constexpr LaterBulb last = LaterBulb::Laser;
    static constexpr std::array names{"Filament", "Diode", "Laser"};
};

template <>
struct Record<Lamp> {
    static constexpr std::string_view name = "Lamp";
    static constexpr std::uint32_t always_hashed = 4;
    static void fields(auto&& visit) {
        visit(1, "power", &Lamp::power);
        visit(2, "bulb", &Lamp::bulb);
        visit(3, "shade", &Lamp::shade);
        visit(4, "stand", &Lamp::stand);
    }
};

template <>
struct Record<LaterLamp> {
    static constexpr std::string_view name = "Lamp";
    static constexpr std::uint32_t always_hashed = 4;
    static constexpr std::array ignorable{7U};
    static void fields(auto&& visit) {
        visit(1, "power", &LaterLamp::power);
        visit(2, "bulb", &LaterLamp::bulb);
        visit(3, "shade", &LaterLamp::shade);
        visit(4, "stand", &LaterLamp::stand);
        visit(5, "flicker", &LaterLamp::flicker);
        visit(6, "hum", &LaterLamp::hum);
        visit(7, "icon", &LaterLamp::icon);
    }
};

namespace test {
namespace {

std::vector<std::byte> encoded(const auto& value) {
    TaggedWriter writer;
    writer(value);
    std::vector<std::byte> bytes;
    writer.finish(bytes);
    return bytes;
}

template <class T>
Result<T> decoded(std::span<const std::byte> bytes) {
    TaggedReader reader(bytes);
    T value = reader.next<T>();
    SINEW_TRY(reader.finish());
    return value;
}

std::uint64_t hash_of(const auto& value) {
    ContentHasher hasher;
    hasher(value);
    return hasher.digest();
}

TEST(TaggedData, HasTheDocumentedBytes) {
    const std::vector<std::byte> bytes = encoded(Lamp{.power = 2});
    using namespace std::string_literals;
    EXPECT_EQ(std::string(reinterpret_cast<const char*>(bytes.data()), bytes.size()),
              "\1\0\0\0\x40\0"s + "\1\0\x0ALamp.power"s + "\x0D\0\0\0"s);
}

TEST(TaggedData, IsTheSameInBothReleasesUntilSomethingNewIsUsed) {
    const std::vector<std::byte> bytes = encoded(Lamp{.power = 40, .bulb = Bulb::Diode, .shade = Sphere{2}});
    EXPECT_EQ(bytes, encoded(LaterLamp{.power = 40, .bulb = LaterBulb::Diode, .shade = Sphere{2}}));
    const LaterLamp read = ok(decoded<LaterLamp>(bytes));
    EXPECT_EQ(std::tie(read.power, read.bulb, read.flicker), std::tuple(40.0F, LaterBulb::Diode, 0.0F));
    EXPECT_EQ(std::get<Sphere>(read.shade).radius, 2);
    EXPECT_EQ(ok(decoded<Lamp>(encoded(Lamp{}))).power, 60);
}

TEST(TaggedData, KeepsTheSignOfZero) {
    EXPECT_TRUE(std::signbit(ok(decoded<LaterLamp>(encoded(LaterLamp{.hum = -0.0F}))).hum));
}

TEST(TaggedData, RefusesWhatItDoesNotKnowByName) {
    const auto read = [](const LaterLamp& lamp) { return decoded<Lamp>(encoded(lamp)); };
    EXPECT_TRUE(fails(read({.flicker = 1}), ErrorCode::BadFile, "\"Lamp.flicker\""));
    EXPECT_TRUE(fails(read({.bulb = LaterBulb::Laser}), ErrorCode::BadFile, "\"Bulb.Laser\""));
    EXPECT_TRUE(fails(read({.shade = Capsule{}}), ErrorCode::BadFile, "\"Capsule\""));
}

TEST(TaggedData, SkipsAnIgnorableFieldEvenIfItsShapeIsUsedAgain) {
    const Shape ball = Sphere{3};
    const auto bytes = encoded(std::vector<LaterLamp>{{.icon = ball}, {.stand = ball}, {.stand = ball}});
    const auto lamps = ok(decoded<std::vector<Lamp>>(bytes));
    ASSERT_EQ(lamps.size(), 3);
    EXPECT_EQ(lamps[1].stand.volume(), ball.volume());
    EXPECT_EQ(lamps[2].stand, lamps[1].stand);
    const auto later = ok(decoded<std::vector<LaterLamp>>(bytes));
    EXPECT_EQ(later.at(0).icon.volume(), ball.volume());
    EXPECT_EQ(later.at(2).stand, later.at(1).stand);
}

TEST(TaggedData, AWriterThatIsUsedAgainStartsAfresh) {
    const Lamp lamp{.bulb = Bulb::Diode, .stand = Box{}};
    TaggedWriter writer;
    std::vector<std::byte> bytes;
    for (int round = 0; round < 2; ++round) {
        bytes.clear();
        writer(lamp);
        writer.finish(bytes);
        EXPECT_EQ(bytes, encoded(lamp));
    }
}

constexpr std::string_view later_owner = "Later";

TEST(Files, WithAnyByteChangedAreRefusedOrReadBack) {
    World world = make_world();
    const BodyId body = ok(world.create_body({.shape = Compound{{{.shape = Box{}, .material = Material{}}}}}));
    ok(world.create_joint({.type = JointType::Hinge, .a = the_world, .b = body}));
    const std::vector<std::byte> sound = ok(ok(world.snapshot()).to_bytes());
    // The checksum is put right, as it would be by someone who meant harm.
    constexpr std::size_t header_size = 32;
    std::size_t refused = 0;
    for (std::size_t place = header_size; place < sound.size(); ++place) {
        std::vector<std::byte> file = sound;
        file[place] ^= static_cast<std::byte>(1U << place % 8);
        const std::uint64_t checksum = hash_bytes(std::span(file).subspan(header_size));
        std::memcpy(&file[header_size - sizeof checksum], &checksum, sizeof checksum);
        const Result<Snapshot> read = Snapshot::from_bytes(file);
        EXPECT_TRUE(!read || Snapshot::from_bytes(ok(read->to_bytes()))) << place;
        refused += read ? 0 : 1;
    }
    EXPECT_GT(refused, 0);
}

/// The file of an empty world, but for its last sections, which `write_rest` writes.
std::vector<std::byte> snapshot_file(auto write_rest) {
    TaggedWriter writer;
    static constexpr std::string_view world = "World";
    writer.write_section({&later_owner, 1, "globals"}, [&] {
        writer.write_field({&world, 1, "tag"}, std::uint32_t{1});
        writer.end_record();
    });
    write_rest(writer);
    writer.end_record();
    return finish_file(writer, FileKind::Snapshot);
}

TEST(Files, FromALaterReleaseNameTheSectionOrKindThatIsUnknown) {
    const auto with_section = [](bool ignorable) {
        return Snapshot::from_bytes(snapshot_file(
            [&](TaggedWriter& writer) { writer.write_field({&later_owner, 99, "weather", ignorable}, 1.5); }));
    };
    EXPECT_TRUE(fails(with_section(false), ErrorCode::BadFile, "\"Later.weather\""));
    EXPECT_TRUE(with_section(true));

    const auto with_kind = snapshot_file([](TaggedWriter& writer) {
        writer.write_section({&later_owner, 2, "objects"}, [&] {
            writer.write_field({&later_owner, 99, "airship"}, 1.5);
            writer.end_record();
        });
    });
    EXPECT_TRUE(fails(Snapshot::from_bytes(with_kind), ErrorCode::BadFile, "\"Later.airship\""));

    const auto with_escape =
        snapshot_file([](TaggedWriter& writer) { writer.write_field({&later_owner, 99, "\x1b[2J"}, 1.5); });
    EXPECT_TRUE(fails(Snapshot::from_bytes(with_escape), ErrorCode::BadFile, "not text"));
}

TEST(Files, FromALaterReleaseNameTheCallThatIsUnknown) {
    static constexpr std::string_view entry = "Call";
    static constexpr std::string_view call = "LaunchAirship";
    TaggedWriter writer;
    // An alternative is laid out as a field is: its tag, then its value.
    writer.write_section({&later_owner, 1, "entries"}, [&] {
        writer.write_count(1);
        writer.write_section({&entry, 1}, [&] {
            writer.write_section({&later_owner, 1, "call"}, [&] { writer.write_field({&call, 9999}, 1.5); });
        });
    });
    EXPECT_TRUE(fails(Recording::from_bytes(finish_file(writer, FileKind::Recording)), ErrorCode::BadFile,
                      "\"LaunchAirship\""));
}

TEST(Files, WithMorePrivateBytesThanFitOpenWholeButInexact) {
    const auto restore_with = [](std::size_t size) {
        const auto file = snapshot_file([&](TaggedWriter& writer) {
            static constexpr std::string_view objects = "Objects";
            writer.write_section({&later_owner, 2, "objects"}, [&] {
                writer.write_section({&objects, 1, "body"}, [&] {
                    writer.write_count(1);
                    writer(std::uint16_t{1}, true);
                    writer.end_record();
                    writer.write_count(0);
                });
                writer.end_record();
            });
            writer.write_section({&later_owner, 6, "backend", true}, [&] {
                writer(std::string("later"), std::vector<std::byte>(), std::vector(size, std::byte{1}));
            });
        });
        World world = make_world();
        const Restored restored = ok(world.restore(ok(Snapshot::from_bytes(file))));
        EXPECT_EQ(world.bodies().size(), 1);
        return restored.reason;
    };
    EXPECT_FALSE(restore_with(sizeof(backend::PrivateBytes)).contains("not kept"));
    EXPECT_TRUE(restore_with(sizeof(backend::PrivateBytes) + 1).contains("not kept"));
}

TEST(Hashes, TakeInALaterFieldOnlyWhenItIsUsed) {
    const std::uint64_t before = hash_of(Lamp{.power = 40});
    EXPECT_EQ(hash_of(LaterLamp{.power = 40}), before);
    EXPECT_EQ(hash_of(LaterLamp{.power = 40, .icon = Box{}}), before);
    EXPECT_NE(hash_of(LaterLamp{.power = 40, .flicker = 1}), before);
    EXPECT_NE(hash_of(LaterLamp{.flicker = 1}), hash_of(LaterLamp{.hum = 1}));
}

TEST(Hashes, TakeInALaterKindOfObjectOnlyWhileThereIsOne) {
    const auto hash = [](std::uint32_t kind, const auto& objects) {
        ContentHasher hasher;
        hash_objects(hasher, kind, objects);
        return hasher.digest();
    };
    const std::uint64_t nothing = ContentHasher().digest();
    Store<Lamp> lamps;
    EXPECT_EQ(hash(7, lamps), nothing);
    const std::uint32_t lamp = lamps.add({});
    const std::uint64_t with_one = hash(7, lamps);
    EXPECT_NE(with_one, nothing);
    EXPECT_NE(with_one, hash(8, lamps));
    lamps.edit(lamp).power = 1;
    EXPECT_NE(hash(7, lamps), with_one);
    lamps.remove(lamp);
    EXPECT_EQ(hash(7, lamps), nothing);

    PairGraph<Lamp> first;
    PairGraph<Lamp> second;
    first.add(0, 1, {});
    second.add(0, 2, {});
    EXPECT_NE(hash(7, first), hash(7, second));
}

} // namespace
} // namespace test
} // namespace sinew
