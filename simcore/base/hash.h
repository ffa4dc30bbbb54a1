#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

namespace throng {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// Applies SplitMix64's finaliser: it is one to one, and every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9U;
  x = (x ^ (x >> 27U)) * 0x94d049bb133111ebU;
  return x ^ (x >> 31U);
}

/// A struct that lists its members, once, for hashing, saving and loading.
template <class T>
concept HasMembers = requires(T& value) { T::members(value); };

/// A 64-bit content hash, for checksums, cache keys and state. It is part of the pack format, and
/// guards against accidents, not forgery.
class Hasher {
 public:
  Hasher& addBytes(const void* data, std::size_t size);
  Hasher& addText(std::string_view text) { return addBytes(text.data(), text.size()); }

  /// `T` must have no padding, or else list its members.
  template <class T>
  Hasher& add(const T& value) {
    if constexpr (HasMembers<T>) {
      std::apply([this](const auto&... member) { (this->add(member), ...); }, T::members(value));
      return *this;
    } else {
      static_assert(std::is_trivially_copyable_v<T>);
      return addBytes(&value, sizeof value);
    }
  }

  template <class T>
  Hasher& add(const std::vector<T>& values) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      return addBytes(values.data(), values.size() * sizeof(T));
    } else {
      for (const T& value : values) {
        add(value);
      }
      return *this;
    }
  }

  std::uint64_t value() const { return state_; }

 private:
  void absorb(std::uint64_t word);

  std::uint64_t state_ = 0;
};

std::uint64_t hashBytes(ByteView bytes);

/// Returns sixteen lower-case hexadecimal digits.
std::string toHex(std::uint64_t value);

}  // namespace throng
