#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

// Reading a file that a stranger may have named. A Fault gives the cause, and leaves naming the file to the caller.

namespace sinew::gltf {

/// An open regular file of up to 4 GiB. What is checked is what was opened, whatever happens to its path meanwhile.
class InputFile {
public:
    /// Refusing them is for a canonical path, where one can only have been put after the path was checked.
    enum class Links : std::uint8_t { Follow, Refuse };

    InputFile(const std::filesystem::path& path, Links links);

    [[nodiscard]] std::uint64_t size() const { return size_; }
    /// The first `length` bytes.
    [[nodiscard]] std::string read(std::uint64_t length) const;
    /// Enough to tell its format.
    [[nodiscard]] std::string start() const;

private:
    class Descriptor {
    public:
        Descriptor() = default;
        Descriptor(const Descriptor&) = delete;
        Descriptor& operator=(const Descriptor&) = delete;
        ~Descriptor();

        /// Opens `name` in the folder that it holds, or else in the working one, and then holds that instead.
        void descend(const std::filesystem::path& name, int flags);
        [[nodiscard]] int number() const { return number_; }

    private:
        int number_ = -1;
    };

    Descriptor descriptor_;
    std::uint64_t size_ = 0;
};

} // namespace sinew::gltf
