#pragma once

#include <cstdio>
#include <filesystem>

// The standard streams and the files beside them, where operating systems differ.

namespace sinew::cli {

/// Makes the arguments, file names and standard streams UTF-8, with no translation of line ends.
void use_plain_utf8();

bool is_terminal(std::FILE* stream);

/// Standard output or error, if the path names it: /dev/stdout, also while the shell has pointed that at a file.
std::FILE* standard_stream_at(const std::filesystem::path& path);
/// A stream to the same place, which can be closed by itself. Null sets errno.
std::FILE* duplicate(std::FILE* stream);

/// True also if there is no such file. False sets errno.
bool may_write(const std::filesystem::path& path);

} // namespace sinew::cli
