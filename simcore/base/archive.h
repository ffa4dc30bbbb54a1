#pragma once

#include <cstring>
#include <map>
#include <optional>
#include <string>
#include <variant>

#include "simcore/base/hash.h"
#include "simcore/base/result.h"

namespace throng {

// Saved worlds and recordings, as bytes. A value is written as its members in turn when it lists
// them, and otherwise as it lies in memory. A list starts with its length.

template <class T>
concept IsRaw = std::is_trivially_copyable_v<T> && !HasMembers<T>;

/// What starts an archive.
struct ArchiveKind {
  std::string_view magic;  ///< Eight letters.
  std::uint32_t version;
  std::string_view name;  ///< For messages.
};

class ArchiveWriter {
 public:
  explicit ArchiveWriter(const ArchiveKind& kind);

  template <class... Values>
  ArchiveWriter& write(const Values&... values) {
    (put(values), ...);
    return *this;
  }

  /// Adds the checksum.
  Bytes finish();

 private:
  void putBytes(const void* data, std::size_t size);
  void putCount(std::size_t count) { put(static_cast<std::uint32_t>(count)); }

  template <class T>
  void put(const T& value) {
    if constexpr (IsRaw<T>) {
      putBytes(&value, sizeof value);
    } else {
      std::apply([this](const auto&... member) { this->write(member...); }, T::members(value));
    }
  }

  void put(const std::string& text) {
    putCount(text.size());
    putBytes(text.data(), text.size());
  }

  template <class T>
  void put(const std::vector<T>& items) {
    putCount(items.size());
    if constexpr (IsRaw<T>) {
      putBytes(items.data(), items.size() * sizeof(T));
    } else {
      for (const T& item : items) {
        put(item);
      }
    }
  }

  template <class Key, class T>
  void put(const std::map<Key, T>& entries) {
    putCount(entries.size());
    for (const auto& [key, value] : entries) {
      write(key, value);
    }
  }

  template <class T>
  void put(const std::optional<T>& value) {
    put(value.has_value());
    if (value) {
      put(*value);
    }
  }

  template <class... Kinds>
  void put(const std::variant<Kinds...>& value) {
    putCount(value.index());
    std::visit([this](const auto& kind) { this->put(kind); }, value);
  }

  Bytes bytes_;
};

/// It never reads past the end, or makes a list longer than the bytes could fill.
class ArchiveReader {
 public:
  /// Checks the magic, the checksum and the format's version. The bytes must outlive the reader.
  static Result<ArchiveReader> open(ByteView bytes, const ArchiveKind& kind);

  /// False unless the values took up exactly all the bytes.
  template <class... Values>
  bool readAll(Values&... values) {
    (get(values), ...);
    return isSound_ && rest_.empty();
  }

 private:
  explicit ArchiveReader(ByteView content) : rest_(content) {}

  void getBytes(void* data, std::size_t size);
  std::size_t getCount(std::size_t leastBytesEach);

  template <class T>
  void get(T& value) {
    if constexpr (IsRaw<T>) {
      getBytes(&value, sizeof value);
    } else {
      std::apply([this](auto&... member) { (this->get(member), ...); }, T::members(value));
    }
  }

  void get(bool& flag) {
    std::uint8_t byte = 0;
    get(byte);
    flag = byte != 0;
  }

  void get(std::string& text) {
    text.resize(getCount(1));
    getBytes(text.data(), text.size());
  }

  template <class T>
  void get(std::vector<T>& items) {
    if constexpr (IsRaw<T>) {
      items.resize(getCount(sizeof(T)));
      getBytes(items.data(), items.size() * sizeof(T));
    } else {
      for (std::size_t left = getCount(1); left > 0 && isSound_; --left) {
        get(items.emplace_back());
      }
    }
  }

  template <class Key, class T>
  void get(std::map<Key, T>& entries) {
    for (std::size_t left = getCount(sizeof(Key)); left > 0 && isSound_; --left) {
      Key key{};
      get(key);
      get(entries[key]);
    }
  }

  template <class T>
  void get(std::optional<T>& value) {
    bool isSet = false;
    get(isSet);
    if (isSet) {
      get(value.emplace());
    }
  }

  template <class... Kinds>
  void get(std::variant<Kinds...>& value) {
    std::uint32_t wanted = 0;
    get(wanted);
    isSound_ &= wanted < sizeof...(Kinds);
    std::uint32_t index = 0;
    ((index++ == wanted ? get(value.template emplace<Kinds>()) : void()), ...);
  }

  ByteView rest_;
  bool isSound_ = true;
};

}  // namespace throng
