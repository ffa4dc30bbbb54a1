#include "model/edit/animation_edits.h"

#include "model/edit/list_edits.h"
#include "model/edit/objects.h"

namespace throng::inline model {

void toggleBodyPart(Transaction& edit, const Id& mask, BodyPart part) {
  const Value name = bodyPartNames()[static_cast<std::size_t>(part)];
  changeList(edit, mask, "bodyParts", [&](Value::List& parts) {
    if (std::erase(parts, name) == 0) {
      parts.push_back(name);
    }
  });
}

void toggleStartBone(Transaction& edit, const Id& mask, const std::string& bone) {
  changeList(edit, mask, "blendTargets", [&](Value::List& targets) {
    if (std::erase_if(targets, whose("startBone", bone)) == 0) {
      targets.emplace_back(Value::Map{{"startBone", bone}});
    }
  });
}

void setBoneWeights(Transaction& edit, const Id& mask, const std::vector<std::string>& bones,
                    std::optional<double> weight) {
  changeList(edit, mask, "boneWeights", [&](Value::List& entries) {
    for (const std::string& bone : bones) {
      std::erase_if(entries, whose("bone", bone));
      if (weight) {
        entries.emplace_back(Value::Map{{"bone", bone}, {"weight", *weight}});
      }
    }
  });
}

void addSocket(Transaction& edit, const Id& character, const std::string& bone) {
  changeList(edit, character, "sockets", [&](Value::List& sockets) {
    std::string name = bone + " socket";
    for (int copy = 2; std::ranges::any_of(sockets, whose("name", name)); ++copy) {
      name = bone + " socket " + std::to_string(copy);
    }
    sockets.emplace_back(Value::Map{{"name", name}, {"bone", bone}});
  });
}

void moveSocket(Transaction& edit, const Id& character, const std::string& socket, Vec3 position) {
  changeList(edit, character, "sockets", [&](Value::List& sockets) {
    if (const auto found = std::ranges::find_if(sockets, whose("name", socket));
        found != sockets.end()) {
      found->editMap()["position"] = positionValue(position);
    }
  });
}

}  // namespace throng::inline model
