#pragma once

#include <sinew/pose.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

// What a run is written in. page/encoding.ts reads it; the two always ship together, so it has no version.

namespace sinew::viewer {

/// Integers are LEB128, seven bits to a byte, so the many small ones take one. Signed ones are zigzag-coded first.
class Bytes {
public:
    Bytes& count(std::uint64_t value);
    Bytes& integer(std::int64_t value);
    Bytes& number(float value);
    Bytes& precise(double value);
    Bytes& vector(glm::vec3 value);
    Bytes& pose(const Pose& value);
    /// With its length.
    Bytes& text(std::string_view value);
    Bytes& append(const Bytes& other);

    [[nodiscard]] const std::string& data() const { return data_; }
    friend bool operator==(const Bytes&, const Bytes&) = default;

private:
    std::string data_;
};

/// Items that are written after their number.
class List {
public:
    /// Where to write the next item.
    Bytes& add() {
        ++size_;
        return items_;
    }
    [[nodiscard]] std::uint32_t size() const { return size_; }
    void write(Bytes& out) const { out.count(size_).append(items_); }

private:
    Bytes items_;
    std::uint32_t size_ = 0;
};

/// A list that holds equal items once.
class Table {
public:
    std::uint32_t index_of(const Bytes& item);
    void write(Bytes& out) const { items_.write(out); }

private:
    List items_;
    std::unordered_map<std::string, std::uint32_t> indices_;
};

/// A value that is stored only in the frames where it changes. It starts empty, which stands for absent.
class History {
public:
    void set(std::uint32_t frame, Bytes value);
    void write(Bytes& out) const { changes_.write(out); }

private:
    List changes_;
    Bytes last_;
    std::uint32_t last_frame_ = 0;
};

/// Numbers that change smoothly. The first sample is exact. Later ones are rounded to whole steps from it, and stored
/// as their distance from the straight line through the last two, in the frames where they change.
class Track {
public:
    /// Every call gives as many values. Only the first call's steps count.
    void set(std::uint32_t frame, std::span<const float> values, std::span<const float> steps);
    /// Of the two quaternions for this rotation, the one nearer to that of the last call.
    glm::quat continuing(glm::quat rotation);
    void write(Bytes& out) const;

private:
    struct Channel {
        float first;
        float step;
        std::int64_t level = 0;
        std::int64_t slope = 0;
    };

    std::vector<Channel> channels_;
    List samples_;
    std::uint32_t last_frame_ = 0;
    glm::quat last_rotation_ = no_rotation;
};

/// The quantisation of poses: 0.1 mm, and for a quaternion's components about 0.007 degrees.
inline constexpr float position_step = 1e-4F;
inline constexpr float rotation_step = 1.0F / 16384;

} // namespace sinew::viewer
