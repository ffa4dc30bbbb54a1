#include "model/edit/script_edits.h"

#include <optional>

#include "model/document/resolve.h"

namespace throng::inline model {
namespace {

std::optional<WireInfo> wireOf(const Level& level, const Id& node, const Value& link) {
  const Id target = textOf(link, "target");
  if (!level.hasRole(target, role::receiver)) {
    return std::nullopt;
  }
  const std::string output(findPort(level.object(node)->type->outputs, textOf(link, "output")));
  const std::string input(findPort(level.object(target)->type->inputs, textOf(link, "input")));
  return output.empty() || input.empty() ? std::nullopt
                                         : std::optional(WireInfo{node, output, target, input});
}

}  // namespace

std::vector<WireInfo> wiresOf(const Level& level, const Id& node) {
  std::vector<WireInfo> wires;
  const Value links = effectiveValue(level, node, "links");
  for (const Value& link : links.list()) {
    if (const auto wire = wireOf(level, node, link)) {
      wires.push_back(*wire);
    }
  }
  return wires;
}

void addWire(Transaction& edit, const WireInfo& wire) {
  if (std::ranges::count(wiresOf(edit.level(), wire.source), wire) == 0) {
    Value links = effectiveValue(edit.level(), wire.source, "links");
    links.editList().emplace_back(
        Value::Map{{"output", wire.output}, {"target", wire.target}, {"input", wire.input}});
    edit.set(wire.source, "links", links);
  }
}

void removeWire(Transaction& edit, const WireInfo& wire) {
  Value::List links = effectiveValue(edit.level(), wire.source, "links").list();
  std::erase_if(links,
                [&](const Value& link) { return wireOf(edit.level(), wire.source, link) == wire; });
  if (links.empty()) {
    edit.unset(wire.source, "links");
  } else {
    edit.set(wire.source, "links", links);
  }
}

std::string likeliestInput(const ObjectType& type) {
  return std::string(findPort(type.inputs, "toggle").empty() ? type.inputs.front() : "toggle");
}

}  // namespace throng::inline model
