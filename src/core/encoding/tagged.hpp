#pragma once

#include "defaults.hpp"

#include <sinew/handle.hpp>
#include <sinew/layer.hpp>

// What TaggedWriter and TaggedReader agree on. docs/file-formats.md gives the bytes.
//
// Each field, variant alternative and enumerator is written as a tag: its place in a table at the end of the data,
// which holds its number and its name. A reader goes by the number. The name is for saying what it does not know.

namespace sinew {

class TaggedWriter;
class TaggedReader;

/// For a type that is encoded in a way of its own, as shapes are. A specialisation has:
///
///     static void write(TaggedWriter& writer, const T& value);
///     static void read(TaggedReader& reader, T& value);
///
/// It writes at least one byte. As an alternative of a variant it also needs a `name`.
template <class T>
struct Encoding;

template <class T>
concept HasEncoding = requires { &Encoding<T>::write; };

/// A layer is a number rather than an enumerator: those without a name are valid too.
template <class T>
concept TaggedEnumeration = IsEnumeration<T> && !std::is_same_v<T, Layer>;

/// Values that are written as their bytes, and for which any bytes can be read.
template <class T>
concept UntaggedValue = PlainBytes<T> && !std::is_same_v<T, bool> && !TaggedEnumeration<T>;

/// Tags count from 1, and this stands after a record's last field.
inline constexpr std::uint32_t end_of_record = 0;

// How a shared object is referred to. The numbers from `first` on are earlier definitions, in the order completed.
namespace shared_reference {
inline constexpr std::uint32_t none = 0;
inline constexpr std::uint32_t definition_follows = 1;
inline constexpr std::uint32_t first = 2;
} // namespace shared_reference

} // namespace sinew
