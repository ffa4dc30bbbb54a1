#include <cstring>
#include <iostream>

#include "simcore/pack/container.h"
#include "tests/runtime/trials/trials.h"

namespace throng::test {
namespace {

/// Most of a section is coordinates, so this looks for a word that may be a count or an index.
std::size_t pickWord(const Bytes& bytes, Random& random) {
  std::size_t at = 0;
  for (int tries = random.bits() % 2 == 0 ? 1 : 200; tries > 0; --tries) {
    at = random.bits() % (bytes.size() / 4) * 4;
    if (bytes[at + 3] == 0 && bytes[at + 2] == 0 && bytes[at] != 0) {
      break;
    }
  }
  return at;
}

}  // namespace

void damage(Bytes& bytes, Random& random) {
  // Among these are the bits of infinity, of NaN and of the largest float.
  constexpr auto extremes = std::to_array<std::uint32_t>(
      {0, 0xffff, 0x7f800000, 0x7f7fffff, 0x7fffffff, 0x80000000, 0xffffffff});
  const std::size_t at = pickWord(bytes, random);
  switch (random.bits() % 8) {
    case 0:
      bytes.resize(random.bits() % bytes.size());
      break;
    case 1:
    case 2:
      std::memcpy(&bytes[at], &extremes[random.bits() % extremes.size()], 4);
      break;
    case 3:
    case 4:
      bytes[at] += random.bits() % 9 - 4;
      break;
    default:
      bytes[at + random.bits() % 4] = static_cast<std::uint8_t>(random.bits());
  }
}

void tryDamagedPacks(const Bytes& pack, int trials, std::uint64_t seed) {
  const auto originals = splitSections(pack);
  std::vector<SectionPtr> whole;
  for (const auto& [kind, section] : *originals) {
    whole.push_back(std::make_shared<Section>(section));
  }
  Random random(seed);
  int accepted = 0;
  for (int trial = 0; trial < trials; ++trial) {
    std::vector<SectionPtr> sections = whole;
    SectionPtr& victim = sections[trial % sections.size()];
    Bytes content = victim->bytes;
    damage(content, random);
    victim = std::make_shared<Section>(victim->kind, content);
    const Bytes bytes = joinSections(sections);
    ThrongPack loaded = 0;
    expect(throng_pack_load(bytes.data(), random.bits() % bytes.size(), nullptr, 0, &loaded) ==
               THRONG_BAD_DATA,
           "a pack that is cut short to be refused");
    accepted += usePack(bytes) ? 1 : 0;
  }
  std::cout << trials << " damaged packs: " << accepted << " ran, and the rest were refused\n";
  expect(accepted > 0 && accepted < trials, "some of each");
}

}  // namespace throng::test
