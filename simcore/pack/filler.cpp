#include "simcore/pack/filler.h"

#include "simcore/base/text.h"
#include "simcore/pack/casting.h"
#include "simcore/types/runtime_types.h"

namespace throng {
namespace {

class Filler {
 public:
  Filler(const ObjectSection& section, Pack& pack) : pack_(pack) {
    std::map<std::string_view, Index> counts;
    for (const PackedObject& object : section.objects) {
      for (const std::string_view role : object.type->roles) {
        indices_[{role, object.id}] = counts[role]++;
      }
    }
  }

  void addObject(const PackedObject& object) {
    add<Destination>(object, pack_.destinations);
    add<InteractionDestination>(object, pack_.destinations);
    add<QueuePoint>(object, pack_.queuePoints);
    add<Link>(object, pack_.links);
    add<Marker>(object);
    add<Volume>(object, pack_.volumes);
    add<Player>(object, pack_.players);
    add<Spawner>(object, pack_.spawners);
    add<PopulationManager>(object, pack_.managers);
    add<AgentList>(object, pack_.agentLists);
    add<Archetype>(object, pack_.archetypes);
    add<Character>(object, pack_.characters);
    add<AnimMask>(object, pack_.masks);
    add<AnimGraph>(object, pack_.graphs);
    add<PoseOverlay>(object, pack_.overlays);
    add<Locomotion>(object, pack_.behaviors);
    add<PlayAnimation>(object, pack_.behaviors);
    add<RunFromPanic>(object, pack_.behaviors);
    add<WaitForGroup>(object, pack_.behaviors);
    add<CustomBehavior>(object, pack_.behaviors);
    add<OnStart>(object);
    add<OnReached>(object);
    add<OnEnterVolume>(object);
    add<OnGameEvent>(object);
    add<Delay>(object);
    add<SetEnabled>(object);
    add<RaisePanic>(object);
    add<SendGameEvent>(object);
    add<PlayAgentAnimation>(object);
  }

 private:
  /// Does nothing unless the object is a `T`.
  template <class T, class... Arrays>
  void add(const PackedObject& packed, Arrays&... arrays) {
    if (packed.type->name != T::typeName) {
      return;
    }
    T object = packed.type->make<T>(packed.values, [&](std::string_view role, std::string_view id) {
      return id.empty() ? noIndex : indices_.at({role, id});
    });
    object.id = packed.id;
    if constexpr (std::is_base_of_v<Destination, T>) {
      object.capacity = object.slots.empty() ? object.capacity : std::ssize(object.slots);
    }
    pack_.listings.push_back({object, packed.type});
    if constexpr (std::is_base_of_v<Placed, T>) {
      pack_.places.push_back(object);
    }
    if constexpr (HasInputs<T> || HasOutputs<T>) {
      pack_.nodes.push_back({packed.id, packed.type, object});
    }
    (arrays.push_back(object), ...);
  }

  Pack& pack_;
  std::map<std::pair<std::string_view, std::string_view>, Index> indices_;
};

Status wire(const Pack& pack, ScriptNode& node) {
  const auto linksOf = []<class T>(const T& object) {
    if constexpr (HasOutputs<T>) {
      return std::span<const ScriptLink>(object.links);
    } else {
      return std::span<const ScriptLink>();
    }
  };
  for (const ScriptLink& link : std::visit(linksOf, node.object)) {
    const Index target = findById(pack.nodes, link.target.id);
    if (target == noIndex) {
      continue;
    }
    const Wire wire{findPort(node.type->outputs, link.output), target,
                    findPort(pack.nodes[target].type->inputs, link.input)};
    if (wire.output.empty() || wire.input.empty()) {
      return Error{inQuotes(node.id) + " has a link whose output or input does not exist"};
    }
    node.wires.push_back(wire);
  }
  return {};
}

}  // namespace

Status fillPack(const ObjectSection& section, Pack& pack) {
  pack.settings = settingsType().make<Settings>(section.settings);
  Filler filler(section, pack);
  for (const PackedObject& object : section.objects) {
    filler.addObject(object);
  }
  if (Status cast = castArchetypes(pack); !cast) {
    return cast;
  }
  for (ScriptNode& node : pack.nodes) {
    if (Status wired = wire(pack, node); !wired) {
      return wired;
    }
    if (const auto* animation = std::get_if<PlayAgentAnimation>(&node.object)) {
      node.behavior = static_cast<Index>(pack.behaviors.size());
      pack.behaviors.push_back(*animation);
    }
  }
  return {};
}

}  // namespace throng
