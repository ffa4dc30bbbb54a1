#pragma once

#include "simcore/types/scene_behavior.h"

namespace throng {

struct Sale : SceneBehavior {
  static constexpr std::string_view typeName = "Sale";
  static constexpr std::string_view summary =
      "A behaviour for a customer at a staffed destination, who talks with its staff and pays.";
  static constexpr std::array roles = {role::behavior};

  std::vector<std::string> customerClips = {"point", "listen", "interact"};
  std::vector<std::string> vendorClips = {"interact", "talk", "interact"};
  Interval handOverTime{6, 7.4F};

  Sale() { restTime = {0, 0}; }

  bool isWithStaff() const override { return true; }

  void prepare() {
    castPair("customer", "vendor", 1.1F);
    cast[0].animationList = customerClips;
    cast[1].animationList = vendorClips;
    contactHeight = 1.15F;
    for (SceneRole& part : cast) {
      part.blendBetweenAnims = true;
      part.reachWith = Hands::Right;
      part.reachTime = handOverTime;
    }
  }

  static void describe(auto& fields) {
    SceneBehavior::describe(fields);
    fields.group("Sale");
    fields.add("customerClips", &Sale::customerClips, "Played one after another.")
        .holds(FieldKind::Clip)
        .listKind(ListKind::Ordered);
    fields.add("vendorClips", &Sale::vendorClips, "Played in step with those.")
        .holds(FieldKind::Clip)
        .listKind(ListKind::Ordered);
    fields
        .add("handOverTime", &Sale::handOverTime,
             "From when to when their hands reach out to meet.")
        .unit("s")
        .range(0, 3600);
    Layering::describe(fields);
  }
};

}  // namespace throng
