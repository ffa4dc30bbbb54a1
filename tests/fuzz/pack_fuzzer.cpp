#include "simcore/pack/container.h"
#include "tests/fuzz/mutation.h"

using namespace throng;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  test::usePack({data, size});
  return 0;
}

/// Mostly changes one section and mends its checksum, to get past the container.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  Random random(seed);
  const auto found = splitSections({data, size});
  if (!found || found->empty() || random.bits() % 50 == 0) {
    return LLVMFuzzerMutate(data, size, room);
  }
  std::vector<SectionPtr> sections;
  for (const auto& [kind, section] : *found) {
    sections.push_back(std::make_shared<Section>(section));
  }
  SectionPtr& victim = sections[random.bits() % sections.size()];
  Bytes content = victim->bytes;
  test::mutate(content, random);
  victim = std::make_shared<Section>(victim->kind, content);
  return test::offer(joinSections(sections), data, size, room);
}
