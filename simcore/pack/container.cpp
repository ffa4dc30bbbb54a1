#include "simcore/pack/container.h"

#include <algorithm>
#include <cstring>

namespace throng {
namespace {

constexpr std::array<std::uint8_t, 8> magic = {'T', 'H', 'R', 'O', 'N', 'G', 'P', 'K'};

struct Header {
  std::array<std::uint8_t, 8> signature = magic;
  std::uint32_t version = packVersion;
  std::uint32_t sectionCount = 0;
};

struct DirectoryEntry {
  SectionKind kind = SectionKind::Objects;
  std::uint32_t size = 0;
  std::uint64_t hash = 0;
};

template <class T>
void append(Bytes& bytes, const T& value) {
  bytes.resize(bytes.size() + sizeof value);
  std::memcpy(bytes.data() + bytes.size() - sizeof value, &value, sizeof value);
}

template <class T>
bool take(ByteView& bytes, T& value) {
  if (bytes.size() < sizeof value) {
    return false;
  }
  std::memcpy(&value, bytes.data(), sizeof value);
  bytes = bytes.subspan(sizeof value);
  return true;
}

}  // namespace

bool startsLikePack(ByteView bytes) {
  return bytes.size() >= magic.size() && std::ranges::equal(bytes.first(magic.size()), magic);
}

Bytes joinSections(const std::vector<SectionPtr>& sections) {
  Bytes pack;
  append(pack, Header{.sectionCount = static_cast<std::uint32_t>(sections.size())});
  for (const SectionPtr& section : sections) {
    const auto size = static_cast<std::uint32_t>(section->bytes.size());
    append(pack, DirectoryEntry{section->kind, size, section->hash});
  }
  for (const SectionPtr& section : sections) {
    pack.insert(pack.end(), section->bytes.begin(), section->bytes.end());
  }
  return pack;
}

Result<std::map<SectionKind, Section>> splitSections(ByteView pack) {
  const Error cutShort{"the pack is cut short"};
  Header header;
  if (!startsLikePack(pack)) {
    return Error{"this is not a Throng pack"};
  }
  if (!take(pack, header)) {
    return cutShort;
  }
  if (header.version != packVersion) {
    return Error{"the pack has format version " + std::to_string(header.version) +
                 ", and this runtime reads version " + std::to_string(packVersion)};
  }
  if (header.sectionCount > pack.size() / sizeof(DirectoryEntry)) {
    return cutShort;
  }
  ByteView contents = pack.subspan(header.sectionCount * sizeof(DirectoryEntry));
  std::map<SectionKind, Section> sections;
  for (std::uint32_t index = 0; index < header.sectionCount; ++index) {
    DirectoryEntry entry;
    if (!take(pack, entry) || entry.size > contents.size()) {
      return cutShort;
    }
    // The copy also gives FlatBuffers the alignment that it needs.
    Section section(entry.kind, Bytes(contents.begin(), contents.begin() + entry.size));
    if (section.hash != entry.hash) {
      return Error{"the pack is damaged: section " + std::to_string(index) + " fails its checksum"};
    }
    if (!sections.emplace(entry.kind, std::move(section)).second) {
      return Error{"the pack is damaged: section " + std::to_string(index) + " repeats another"};
    }
    contents = contents.subspan(entry.size);
  }
  if (!contents.empty()) {
    return Error{"the pack is damaged: there are bytes after its last section"};
  }
  return sections;
}

}  // namespace throng
