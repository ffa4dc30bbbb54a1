#pragma once

#include <algorithm>
#include <cstring>
#include <map>
#include <optional>
#include <string>
#include <variant>

#include "simcore/base/hash.h"
#include "simcore/base/result.h"

namespace throng {

// Writes and reads the bytes of saves and recordings. A struct that lists its `members` is written
// member by member, and a plain value as its raw bytes. A list starts with its length.

/// A struct that can gain members from one version to the next. It gives its own name, and calls
/// `field(name, member)` for each member in `fields`. An archive lists those names once, in its
/// schema. A member that an archive lacks keeps its default.
template <class T>
concept HasNamedFields = requires { T::savedName; };

struct StructSchema {
  std::string name;
  std::vector<std::string> fields;

  static auto members(auto& self) { return std::tie(self.name, self.fields); }
};

using Schema = std::vector<StructSchema>;

template <class T>
concept IsRaw = std::is_trivially_copyable_v<T> && !HasMembers<T> && !HasNamedFields<T>;

/// Identifies an archive's format in its header.
struct ArchiveKind {
  std::string_view magic;  ///< Eight letters.
  std::uint32_t version;
  std::uint32_t oldestVersion;  ///< The oldest version that can still be read.
  std::string_view name;        ///< The format's name in error messages.
};

class ArchiveWriter {
 public:
  explicit ArchiveWriter(const ArchiveKind& kind);

  template <class... Values>
  ArchiveWriter& write(const Values&... values) {
    (put(values), ...);
    return *this;
  }

  /// Puts the schema before the values, and the checksum after them.
  Bytes finish();

 private:
  void putBytes(const void* data, std::size_t size);
  void putCount(std::size_t count) { put(static_cast<std::uint32_t>(count)); }

  template <class T>
  void put(const T& value) {
    if constexpr (IsRaw<T>) {
      putBytes(&value, sizeof value);
    } else if constexpr (HasNamedFields<T>) {
      enterInSchema(value);
      T::fields(value, [this](const char* /*name*/, const auto& member) { this->put(member); });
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
    std::visit(
        [this](const auto& kind) {
          this->putCount(this->enterInSchema(kind));
          this->put(kind);
        },
        value);
  }

  /// Returns the struct's position in the schema.
  template <class T>
  std::size_t enterInSchema(const T& value) {
    auto entry = std::ranges::find(schema_, T::savedName, &StructSchema::name);
    if (entry == schema_.end()) {
      entry = schema_.insert(entry, {T::savedName});
      T::fields(value, [&](const char* name, const auto& /*member*/) {
        entry->fields.emplace_back(name);
      });
    }
    return entry - schema_.begin();
  }

  Bytes bytes_;
  std::size_t headerSize_ = 0;
  Schema schema_;
};

/// Reads an archive. It never reads past the end, or makes a list longer than the bytes could fill.
class ArchiveReader {
 public:
  /// Checks the magic, the checksum and the format's version. The bytes must outlive the reader.
  static Result<ArchiveReader> open(ByteView bytes, const ArchiveKind& kind);

  std::uint32_t version() const { return version_; }

  /// Reads the schema, which comes before the values.
  void readSchema();
  /// Supplies the schema for a version of the format that did not store one.
  void assumeSchema(Schema schema) { schema_ = std::move(schema); }

  template <class... Values>
  void read(Values&... values) {
    (get(values), ...);
  }
  /// Reads four-byte words that have no length before them.
  std::vector<std::uint32_t> readWords(std::uint64_t count);

  /// Fails unless the values were valid and took up exactly all the bytes.
  Status finish() const;

 private:
  explicit ArchiveReader(ByteView content) : rest_(content) {}

  void getBytes(void* data, std::size_t size);
  std::size_t getCount(std::size_t leastBytesEach);

  template <class T>
  void get(T& value) {
    if constexpr (IsRaw<T>) {
      getBytes(&value, sizeof value);
    } else if constexpr (HasNamedFields<T>) {
      getFields(value);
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
    isSound_ &= wanted < schema_.size();
    if (isSound_) {
      const std::string& name = schema_[wanted].name;
      requireKnown(name, ((name == Kinds::savedName) || ...));
      ((name == Kinds::savedName ? get(value.template emplace<Kinds>()) : void()), ...);
    }
  }

  template <class T>
  void getFields(T& value) {
    const auto entry = std::ranges::find(schema_, T::savedName, &StructSchema::name);
    isSound_ &= entry != schema_.end();
    for (std::size_t index = 0; isSound_ && index < entry->fields.size(); ++index) {
      bool isKnown = false;
      T::fields(value, [&](const char* name, auto& member) {
        if (entry->fields[index] == name) {
          isKnown = true;
          this->get(member);
        }
      });
      requireKnown(entry->fields[index], isKnown);
    }
  }

  void requireKnown(const std::string& name, bool isKnown);

  ByteView rest_;
  bool isSound_ = true;
  std::string_view kindName_;
  std::uint32_t version_ = 0;
  Schema schema_;
  std::string unknownName_;
};

}  // namespace throng
