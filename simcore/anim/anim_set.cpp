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

const WornProp* propOf(const AnimSet& animSet, std::size_t set, std::uint32_t look) {
  const AttachmentChoice* choice = attachmentOf(*animSet.appearance, set, look);
  const std::vector<WornProp>& worn =
      animSet.props[std::max(animSet.wardrobe.buildOf(look), 0)][set];
  return choice != nullptr && !worn.empty()
             ? &worn[choice - animSet.appearance->attachments[set].list.data()]
             : nullptr;
}

std::vector<WornProp> propsOf(const AnimSet& animSet, std::uint32_t look) {
  std::vector<WornProp> props;
  for (std::size_t set = 0; set < animSet.appearance->attachments.size(); ++set) {
    if (const WornProp* prop = propOf(animSet, set, look)) {
      props.push_back(*prop);
    }
  }
  return props;
}

std::uint64_t signatureOf(const AnimSet& animSet, std::uint32_t look) {
  Hasher hasher;
  hasher.add(animSet.wardrobe.signatureOf(look));
  for (std::size_t set = 0; set < animSet.appearance->attachments.size(); ++set) {
    if (const WornProp* prop = propOf(animSet, set, look)) {
      hasher.addText(prop->set->socketName).addText(prop->choice->staticMesh);
    }
  }
  return hasher.value();
}

double varietyOf(const AnimSet& animSet) {
  double count = animSet.wardrobe.variety();
  for (const AttachmentSet& set : animSet.appearance->attachments) {
    const auto choices = std::ranges::count_if(
        set.list, [](const AttachmentChoice& choice) { return choice.chance > 0; });
    count *= std::max(1.0, static_cast<double>(choices));
  }
  return count;
}

}  // namespace throng
