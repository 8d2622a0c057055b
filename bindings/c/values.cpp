#include "values.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sinew::c {
namespace {

constexpr std::array lock_bits{&AxisLocks::move_x, &AxisLocks::move_y, &AxisLocks::move_z,
                               &AxisLocks::turn_x, &AxisLocks::turn_y, &AxisLocks::turn_z};

template <class Desc, class C>
void assign_with_empty_default(Desc& to, const C* from) {
    assign<Desc, C>(to, from);
    if (*to.material == *MaterialRef{}) to.material = {};
}

} // namespace

void fail_enum(const char* name, std::int32_t value, std::int32_t last) {
    fail(ErrorCode::InvalidArgument, fmt::format("the {} is {}, but must be from 0 to {}", name, value, last));
}

void require(const void* pointer, const char* name) {
    if (pointer == nullptr) fail(ErrorCode::InvalidArgument, fmt::format("{} is NULL", name));
}

void check_size(std::size_t size, std::size_t ours, std::size_t alignment) {
    // No older struct is as small as a pointer, whose size is easily passed by mistake and would drop most fields.
    if (size == ours || (size > sizeof(void*) && size < ours && size % alignment == 0)) return;
    fail(ErrorCode::InvalidArgument,
         fmt::format("a struct's size is given as {} bytes, and is {} here: {}", size, ours,
                     size > ours ? "either it was not set, or the program was built for a later Sinew"
                                 : "pass its sizeof, not a pointer's, and fill a description with its _init function"));
}

void assign(glm::vec3& to, const sinew_vec3& from) {
    to = std::bit_cast<glm::vec3>(from);
}

void assign(sinew_vec3& to, const glm::vec3& from) {
    to = std::bit_cast<sinew_vec3>(from);
}

void assign(glm::quat& to, const sinew_quat& from) {
    to = std::bit_cast<glm::quat>(from);
}

void assign(sinew_quat& to, const glm::quat& from) {
    to = std::bit_cast<sinew_quat>(from);
}

void assign(Pose& to, const sinew_pose& from) {
    to = std::bit_cast<Pose>(from);
}

void assign(sinew_pose& to, const Pose& from) {
    to = std::bit_cast<sinew_pose>(from);
}

void assign(glm::mat4& to, const sinew_mat4& from) {
    to = std::bit_cast<glm::mat4>(from);
}

void assign(sinew_mat4& to, const glm::mat4& from) {
    to = std::bit_cast<sinew_mat4>(from);
}

void assign(MaterialRef& to, const sinew_material& from) {
    if (std::ranges::any_of(std::span(from.reserved).subspan(words_in_use<sinew_material>),
                            [](std::uint32_t word) { return word != 0; })) {
        fail(ErrorCode::InvalidArgument, "a material's reserved fields must be 0: start from sinew_material_find");
    }
    // Bodies are made in runs of one material, which can share it.
    thread_local MaterialRef last = *MaterialRef{};
    auto material = converted<Material>(from);
    if (material != *last) last = std::move(material);
    to = last;
}

void assign(sinew_material& to, const MaterialRef& from) {
    assign(to, *from);
}

void assign(MaterialRef& to, const sinew_material* from) {
    to = from != nullptr ? converted<MaterialRef>(*from) : MaterialRef{};
}

void assign(ClothDesc& to, const sinew_cloth_desc* from) {
    assign_with_empty_default(to, from);
}

void assign(BodyDesc& to, const sinew_body_desc* from) {
    assign_with_empty_default(to, from);
}

void assign(CharacterDesc& to, const sinew_character_desc* from) {
    assign_with_empty_default(to, from);
}

void assign(Shape& to, const sinew_shape* from) {
    to = from != nullptr ? *share(from) : Shape{};
}

void assign(const sinew_shape*& to, const Shape& from) {
    to = from.empty() ? nullptr : loans().lend(from);
}

static_assert(static_cast<int>(Layer::User4) == SINEW_LAYER_USER4);

void assign(Layer& to, const std::int32_t& from) {
    constexpr auto last = static_cast<std::int32_t>(layer_count) - 1;
    if (from < 0 || from > last) fail_enum("layer", from, last);
    to = static_cast<Layer>(from);
}

void assign(std::int32_t& to, const Layer& from) {
    to = static_cast<std::int32_t>(from);
}

void assign(std::optional<Layer>& to, const std::int32_t& from) {
    assign(to, from, from != SINEW_LAYER_AUTOMATIC);
}

void assign(std::int32_t& to, const std::optional<Layer>& from) {
    to = from ? converted<std::int32_t>(*from) : SINEW_LAYER_AUTOMATIC;
}

void assign(LayerMask& to, const std::uint32_t& from) {
    to = LayerMask::from_bits(from);
}

void assign(std::uint32_t& to, const LayerMask& from) {
    to = from.bits();
}

void assign(AxisLocks& to, const std::uint32_t& from) {
    if (from >> lock_bits.size() != 0) {
        fail(ErrorCode::InvalidArgument, fmt::format("the locks {:#x} have a bit that is no SINEW_LOCK_", from));
    }
    for (std::size_t bit = 0; bit < lock_bits.size(); ++bit) to.*lock_bits[bit] = (from >> bit & 1U) != 0;
}

void assign(std::uint32_t& to, const AxisLocks& from) {
    to = 0;
    for (std::size_t bit = 0; bit < lock_bits.size(); ++bit) to |= from.*lock_bits[bit] ? 1U << bit : 0;
}

void assign(BodyOrWorld& to, const sinew_body& from) {
    to = from == SINEW_THE_WORLD ? BodyOrWorld{the_world} : BodyId{from};
}

void assign(sinew_body& to, const BodyOrWorld& from) {
    const auto* body = std::get_if<BodyId>(&from);
    to = body != nullptr ? body->value : SINEW_THE_WORLD;
}

void assign(std::string_view& to, const char* from) {
    require(from, "a name");
    to = from;
}

void assign(std::string& to, const char* from) {
    to = converted<std::string_view>(from);
}

void assign(std::filesystem::path& to, const char* from) {
    require(from, "the path");
    const std::string_view name = from;
    to = std::u8string(name.begin(), name.end());
}

void assign(const char*& to, const std::string& from) {
    to = keep_for_good(from);
}

} // namespace sinew::c
