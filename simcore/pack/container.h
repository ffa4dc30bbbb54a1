#pragma once

#include <array>
#include <map>
#include <memory>

#include "simcore/base/hash.h"
#include "simcore/base/result.h"

// A pack is a header, a directory and the sections that it lists. See docs/formats.md.

namespace throng {

constexpr std::uint32_t packVersion = 1;

enum class SectionKind : std::uint32_t {
  Objects = 1,
  NavMesh = 2,
  CollisionMesh = 3,
  Rigs = 4,
  Meshes = 5
};

/// Immutable, so that packs which differ in one section can share the others.
struct Section {
  Section(SectionKind sectionKind, Bytes content)
      : kind(sectionKind), bytes(std::move(content)), hash(hashBytes(bytes)) {}

  SectionKind kind;
  Bytes bytes;
  std::uint64_t hash;
};
using SectionPtr = std::shared_ptr<const Section>;

bool startsLikePack(ByteView bytes);

Bytes joinSections(const std::vector<SectionPtr>& sections);

/// Checks the header and every checksum.
Result<std::map<SectionKind, Section>> splitSections(ByteView pack);

}  // namespace throng
