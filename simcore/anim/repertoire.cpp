#include "simcore/anim/repertoire.h"

namespace throng {

const AttachmentChoice* attachmentOf(const Appearance& appearance, std::size_t set,
                                     std::uint32_t look) {
  const std::vector<AttachmentChoice>& list = appearance.attachments[set].list;
  double total = 0;
  for (const AttachmentChoice& choice : list) {
    total += choice.chance;
  }
  const std::uint64_t bits = scramble(scramble(look) + set) >> 40U;
  double draw = total * static_cast<double>(bits) / (1U << 24U);
  for (const AttachmentChoice& choice : list) {
    draw -= choice.chance;
    if (draw < 0) {
      return choice.staticMesh.empty() ? nullptr : &choice;
    }
  }
  return nullptr;
}

}  // namespace throng
