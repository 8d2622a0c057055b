#pragma once

#include "system/operating_system.hpp"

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
    os::File file_;
    std::uint64_t size_ = 0;
};

} // namespace sinew::gltf
