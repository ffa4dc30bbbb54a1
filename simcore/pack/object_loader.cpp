#include "simcore/pack/object_loader.h"

#include <map>

#include "simcore/base/text.h"
#include "simcore/pack/anim_set_builder.h"
#include "simcore/pack/level_rules.h"
#include "simcore/types/runtime_types.h"

namespace throng {
namespace {

template <class T>
struct Storage {
  using Type = T;
};

template <class T>
  requires requires { typename T::StoredAs; }
struct Storage<T> {
  using Type = typename T::StoredAs;
};

}  // namespace

/// Fills a pack's arrays. The objects are all stored before anything points to one.
class ObjectLoader {
 public:
  ObjectLoader(const ObjectSection& section, Pack& pack) : section_(section), pack_(pack) {
    std::map<std::string_view, Index> counts;
    for (const PackedObject& object : section.objects) {
      for (const std::string_view role : object.type->roles) {
        indices_[{role, object.id}] = counts[role]++;
      }
    }
  }

  Status load() {
    forEachObject([this]<class T>(const PackedObject& packed) { this->store<T>(packed); });
    forEachObject([this]<class T>(const PackedObject& packed) { this->list<T>(packed); });
    for (Sequence& sequence : arrayOf<Sequence>()) {
      sequence.flatSteps = flatStepsOf(pack_, sequence);
    }
    for (Archetype& archetype : arrayOf<Archetype>()) {
      allowForLength(archetype, pack_);
    }
    if (Status built = buildAnimSets(pack_); !built) {
      return built;
    }
    for (const auto& [node, behavior] : nodesThatPlay_) {
      pack_.nodes[node].behavior = static_cast<Index>(pack_.behaviors.size());
      pack_.behaviors.push_back(behavior);
    }
    for (const auto& [node, sender] : senders_) {
      if (Status wired = wire(pack_.nodes[node], *sender); !wired) {
        return wired;
      }
    }
    return {};
  }

 private:
  void forEachObject(auto visit) {
    for (const PackedObject& packed : section_.objects) {
      ObjectTypes::forEach([&]<class T> {
        if (packed.type->name == T::typeName) {
          visit.template operator()<T>(packed);
        }
      });
    }
  }

  template <class T>
  std::vector<typename Storage<T>::Type>& arrayOf() {
    return std::get<std::vector<typename Storage<T>::Type>>(pack_.arrays_);
  }

  template <class T>
  void store(const PackedObject& packed) {
    T object = packed.type->make<T>(packed.values, findIndex_);
    object.id = packed.id;
    if constexpr (std::is_base_of_v<Destination, T>) {
      object.capacity = object.slots.empty() ? object.capacity : std::ssize(object.slots);
    }
    if constexpr (requires { object.prepare(); }) {
      object.prepare();
    }
    arrayOf<T>().push_back(std::move(object));
  }

  /// Adds a stored object to the lists that hold objects of several types.
  template <class T>
  void list(const PackedObject& packed) {
    const auto& object = arrayOf<T>()[findById(arrayOf<T>(), packed.id)];
    pack_.objects.push_back({object, packed.type});
    if constexpr (std::is_base_of_v<Placed, T>) {
      pack_.places.push_back(object);
    }
    if constexpr (HasOutputs<T>) {
      senders_.emplace_back(pack_.nodes.size(), &object);
    }
    if constexpr (std::is_base_of_v<Behavior, T> && HasInputs<T>) {
      nodesThatPlay_.emplace_back(pack_.nodes.size(), &object);
    } else if constexpr (std::is_base_of_v<Behavior, T>) {
      pack_.behaviors.push_back(&object);
    }
    if constexpr (HasInputs<T> || HasOutputs<T>) {
      pack_.nodes.push_back({packed.id, packed.type, &object});
    }
  }

  Status wire(ScriptNode& node, const NodeWithOutputs& sender) {
    for (const WireSpec& link : sender.links) {
      const Index target = findById(pack_.nodes, link.target.id);
      if (target == noIndex) {
        continue;
      }
      const Wire wire{findPort(node.type->outputs, link.output), target,
                      findPort(pack_.nodes[target].type->inputs, link.input)};
      if (wire.output.empty() || wire.input.empty()) {
        return Error{inQuotes(node.id) + " has a wire whose output or input does not exist"};
      }
      node.wires.push_back(wire);
    }
    return {};
  }

  const ObjectSection& section_;
  Pack& pack_;
  /// Each object's index, keyed by role and id.
  std::map<std::pair<std::string_view, std::string_view>, Index> indices_;
  IndexFinder findIndex_ = [this](std::string_view role, std::string_view id) {
    return id.empty() ? noIndex : indices_.at({role, id});
  };
  std::vector<std::pair<std::size_t, const NodeWithOutputs*>> senders_;
  std::vector<std::pair<std::size_t, const Behavior*>> nodesThatPlay_;
};

Status loadObjects(const ObjectSection& section, Pack& pack) {
  pack.settings = settingsType().make<Settings>(section.settings);
  Status status = ObjectLoader(section, pack).load();
  pack.animAssets = {.archetypes = pack.archetypes,
                     .animSets = pack.animSets,
                     .behaviors = pack.behaviors,
                     .overlays = pack.overlays,
                     .destinations = pack.destinations,
                     .collisionMesh = pack.collisionMesh.get(),
                     .tickRate = pack.settings.tickRate};
  return status;
}

}  // namespace throng
