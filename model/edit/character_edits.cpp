#include "model/edit/character_edits.h"

#include "model/edit/list_edits.h"
#include "model/edit/objects.h"
#include "simcore/base/axes.h"
#include "simcore/base/text.h"
#include "simcore/types/objects/archetype.h"

namespace throng::inline model {
namespace {

Value millisecondsOf(float seconds) {
  return std::round(1000.0 * seconds) / 1000;
}

/// Levels hold only what differs from the default.
void setUnless(Value::Map& entry, const char* key, Value value, bool isDefault) {
  if (isDefault) {
    entry.erase(key);
  } else {
    entry[key] = std::move(value);
  }
}

void changeProp(Transaction& edit, const Id& archetype, PropPlace place,
                const std::function<void(Value::Map&)>& change) {
  changeList(edit, archetype, "attachments", [&](Value::List& sets) {
    changeMember(sets.at(place.set).editMap(), "list",
                 [&](Value::List& choices) { change(choices.at(place.choice).editMap()); });
  });
}

bool isProp(const Value& choice) {
  return !whose("staticMesh", "")(choice);
}

}  // namespace

Id editableCharacter(Transaction& edit, const Id& character) {
  if (!character.empty()) {
    return character;
  }
  Id made = createObject(edit, Character::typeName, {{"name", "Built-in people"}});
  for (const Id& archetype : edit.level().withRole(role::archetype)) {
    if (targetsOf(edit.level(), archetype, "character").empty()) {
      edit.set(archetype, "character", made);
    }
  }
  return made;
}

void setClip(Transaction& edit, const Id& character, const std::string& name,
             const ClipSource& clip) {
  Value::List markers;
  for (const ClipMarker& marker : clip.markers) {
    markers.emplace_back(Value::Map{{"name", marker.name}, {"time", millisecondsOf(marker.time)}});
  }
  changeList(edit, character, "clips", [&](Value::List& clips) {
    Value::Map& entry = entryWith(clips, "name", name);
    entry["name"] = clip.name;
    setUnless(entry, "file", clip.file, clip.file.empty());
    setUnless(entry, "take", clip.take, clip.take.empty());
    setUnless(entry, "start", millisecondsOf(clip.start), clip.start == 0);
    setUnless(entry, "end", millisecondsOf(clip.end), clip.end == 0);
    setUnless(entry, "mirror", true, !clip.mirror);
    setUnless(entry, "cutToLoop", false, clip.cutToLoop);
    setUnless(entry, "markers", markers, markers.empty());
  });
}

void correctBone(Transaction& edit, const Id& character, const std::string& clip,
                 const std::string& bone, const std::optional<BodyPartRoot>& root) {
  const auto correct = [&](Value::List& corrections) {
    std::erase_if(corrections, whose("bone", bone));
    if (root) {
      Value::Map& entry = entryWith(corrections, "bone", bone);
      entry["part"] = mappedPartNames()[static_cast<std::size_t>(root->part)];
      setUnless(entry, "joint", jointNames()[static_cast<std::size_t>(root->joint)],
                root->joint == BoneRole::None);
    }
  };
  if (clip.empty()) {
    changeList(edit, character, "bodyParts", correct);
  } else {
    changeList(edit, character, "clips", [&](Value::List& clips) {
      changeMember(entryWith(clips, "name", clip), "bodyParts", correct);
    });
  }
}

void setMaterial(Transaction& edit, const Id& character, const MaterialVariety& material) {
  changeList(edit, character, "materials", [&](Value::List& entries) {
    Value::Map& entry = entryWith(entries, "material", material.material);
    setUnless(entry, "textures", Value::List(material.textures.begin(), material.textures.end()),
              material.textures.empty());
    setUnless(entry, "tints", Value::List(material.tints.begin(), material.tints.end()),
              material.tints.empty());
    setUnless(entry, "tintsHeadAndHands", false, material.tintsHeadAndHands);
    if (material.textures.empty() && material.tints.empty()) {
      std::erase_if(entries, whose("material", material.material));
    }
  });
}

std::vector<std::string> usualPalette() {
  return {"#ffffff", "#ff9080", "#8fb8ff", "#90d890", "#ffd860", "#d8a0f0", "#707078", "#c08858"};
}

void addUsualBuilds(Transaction& edit, const Id& character) {
  const std::array<Build, 5> builds = {{{"usual"},
                                        {"slight", 0.94F, 0.86F},
                                        {"tall", 1.07F, 0.95F},
                                        {"stocky", 0.95F, 1.22F},
                                        {"heavy", 1.02F, 1.42F}}};
  changeList(edit, character, "builds", [&](Value::List& entries) {
    for (const Build& build : builds) {
      if (std::ranges::none_of(entries, whose("name", build.name))) {
        Value::Map& entry = entryWith(entries, "name", build.name);
        setUnless(entry, "height", widen(build.height), build.height == 1);
        setUnless(entry, "girth", widen(build.girth), build.girth == 1);
      }
    }
  });
}

PropPlace addProp(Transaction& edit, const Id& archetype, const std::string& socket, Value prop) {
  PropPlace place;
  changeList(edit, archetype, "attachments", [&](Value::List& sets) {
    Value::Map& set = entryWith(sets, "socketName", socket);
    changeMember(set, "list", [&](Value::List& choices) {
      place.choice = choices.size();
      choices.push_back(std::move(prop));
      if (place.choice == 0) {
        choices.emplace_back(Value::Map());
      }
    });
    place.set =
        sets.rend() - std::find_if(sets.rbegin(), sets.rend(), whose("socketName", socket)) - 1;
  });
  return place;
}

Value removeProp(Transaction& edit, const Id& archetype, PropPlace place) {
  Value removed;
  changeList(edit, archetype, "attachments", [&](Value::List& sets) {
    bool hasOthers = false;
    changeMember(sets.at(place.set).editMap(), "list", [&](Value::List& choices) {
      removed = choices.at(place.choice);
      choices.erase(choices.begin() + static_cast<std::ptrdiff_t>(place.choice));
      hasOthers = std::ranges::any_of(choices, isProp);
    });
    if (!hasOthers) {
      sets.erase(sets.begin() + static_cast<std::ptrdiff_t>(place.set));
    }
  });
  return removed;
}

void setPropFit(Transaction& edit, const Id& archetype, PropPlace place,
                const AttachmentChoice& fit) {
  changeProp(edit, archetype, place, [&](Value::Map& entry) {
    setUnless(entry, "position", positionValue(fit.position), fit.position == Vec3(0));
    setUnless(entry, "rotation", positionValue(fit.rotation), fit.rotation == Vec3(0));
    setUnless(entry, "scale3D",
              Value::List{widen(fit.scale3D.x), widen(fit.scale3D.y), widen(fit.scale3D.z)},
              fit.scale3D == Vec3(1));
  });
}

void hangProp(Transaction& edit, const Id& archetype, PropPlace place, const Bounds& bounds) {
  // The fingers curl about this far below the wrist. The prop's narrow side faces forward.
  constexpr float gripDepth = 0.08F;
  AttachmentChoice fit =
      resolve<Archetype>(edit.level(), archetype).attachments.at(place.set).list.at(place.choice);
  const Vec3 size = bounds.size() * fit.scale3D;
  fit.rotation = {0, size.x > size.z ? 90 : 0, 0};
  fit.position =
      Vec3(0, -gripDepth, 0) - throng::rotationOf(fit.rotation) *
                                   (atHeight(flat(bounds.centre()), bounds.high.y) * fit.scale3D);
  setPropFit(edit, archetype, place, fit);
  changeProp(edit, archetype, place, [&](Value::Map& entry) {
    entry.erase("overlay");
    entry["hands"] = "hanging";
  });
}

}  // namespace throng::inline model
