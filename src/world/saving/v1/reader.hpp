#pragma once

#include "byte_reader.hpp"
#include "memory/compact.hpp"
#include "shapes/shape_data.hpp"

#include <sinew/body.hpp>
#include <sinew/character.hpp>
#include <sinew/event.hpp>
#include <sinew/force.hpp>
#include <sinew/joint.hpp>

// Version 1's encoding of enumerators, variants, handles, shapes and materials.

namespace sinew::v1 {

/// A struct or variant is read by its `fields` function in this namespace.
class Reader : public ByteReader<Reader> {
public:
    using ByteReader::read;

    explicit Reader(std::span<const std::byte> bytes)
        : ByteReader(bytes), parts_left_(most_shared_parts + std::ssize(bytes)) {}

    void read(CombineMode& value) { read_enumerator(value, CombineMode::Unset); }
    void read(MotionType& value) { read_enumerator(value, MotionType::Dynamic); }
    void read(JointType& value) { read_enumerator(value, JointType::SixDof); }
    void read(JointAxis& value) { read_enumerator(value, JointAxis::Main); }
    void read(DriveMode& value) { read_enumerator(value, DriveMode::Acceleration); }
    void read(Environment& value) { read_enumerator(value, Environment::Windy); }
    void read(GroundState& value) { read_enumerator(value, GroundState::Sliding); }
    void read(EventType& value) { read_enumerator(value, EventType::NotFinite); }
    void read(EndReason& value) { read_enumerator(value, EndReason::Filtered); }

    void read(LayerMask& mask) { mask = LayerMask::from_bits(next<std::uint32_t>()); }
    template <class Kind>
    void read(Handle<Kind>& handle) {
        read(handle.value);
    }
    template <class T>
    void read(Compact<T>& compact) {
        compact = next<std::optional<T>>();
    }
    void read(Shape& shape);
    void read(MaterialRef& material);

    /// `Kinds` are the alternatives that version 1 had, in its order. Today's variant may have more, in any order.
    template <class... Kinds>
    void read_one_of(auto& variant) {
        const auto wanted = next<std::uint8_t>();
        if (wanted >= sizeof...(Kinds)) return refuse(unknown_kind);
        std::size_t index = 0;
        ((index++ == wanted ? (*this)(variant.template emplace<Kinds>()) : void()), ...);
    }

private:
    static constexpr std::string_view unknown_kind = "it has a kind of item that is not known";
    static constexpr int deepest_nesting = 80;
    static constexpr std::int64_t most_shared_parts = 1 << 23;

    // How a shared object is referred to. The numbers from `first_number` on are earlier definitions.
    static constexpr std::uint32_t no_object = 0;
    static constexpr std::uint32_t definition_follows = 1;
    static constexpr std::uint32_t first_number = 2;

    template <class Enum>
    void read_enumerator(Enum& value, Enum last) {
        value = static_cast<Enum>(next<std::uint8_t>());
        if (value > last) refuse(unknown_kind);
    }

    /// Returns whether it was defined here.
    template <class Definition, class Reference>
    bool read_shared(Reference& reference, std::vector<Reference>& known) {
        reference = {};
        const auto number = next<std::uint32_t>();
        if (number == no_object) return false;
        if (number != definition_follows) {
            if (number - first_number < known.size()) reference = known[number - first_number];
            if (reference.empty()) refuse("it refers to a shape or material that it lacks");
            return false;
        }
        if (depth_ >= deepest_nesting) {
            refuse("its shapes nest too deep");
            return false;
        }
        ++depth_;
        auto definition = next<Definition>();
        --depth_;
        if (!fault().empty()) return false;
        reference = known.emplace_back(std::move(definition));
        return true;
    }

    std::vector<Shape> shapes_;
    std::vector<MaterialRef> materials_;
    int depth_ = 0;
    std::int64_t parts_left_; ///< Nested compounds multiply, so a few bytes could ask for any amount of memory.
};

} // namespace sinew::v1
