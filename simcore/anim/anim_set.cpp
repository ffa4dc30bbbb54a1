#include "simcore/anim/anim_set.h"

namespace throng {
namespace {

const AttachmentChoice* drawFrom(const Appearance& appearance, std::size_t set,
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

bool isHeld(const AttachmentChoice* choice) {
  return choice != nullptr && !choice->overlay.id.empty();
}

}  // namespace

const AttachmentChoice* attachmentOf(const Appearance& appearance, std::size_t set,
                                     std::uint32_t look) {
  const AttachmentChoice* choice = drawFrom(appearance, set, look);
  // An agent gets only the first of the attachments that need a held pose.
  for (std::size_t earlier = 0; isHeld(choice) && earlier < set; ++earlier) {
    choice = isHeld(drawFrom(appearance, earlier, look)) ? nullptr : choice;
  }
  return choice;
}

std::vector<WornProp> propsOf(const AnimSet& animSet, std::uint32_t look) {
  const std::vector<AttachmentSet>& sets = animSet.appearance->attachments;
  std::vector<WornProp> props;
  for (std::size_t set = 0; set < sets.size(); ++set) {
    const AttachmentChoice* choice = attachmentOf(*animSet.appearance, set, look);
    if (const auto socket = animSet.rig->findSocket(sets[set].socketName);
        socket && choice != nullptr) {
      props.push_back({&sets[set], choice, *socket});
    }
  }
  return props;
}

}  // namespace throng
