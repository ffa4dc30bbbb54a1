#include "model/edit/script_edits.h"

#include <optional>

#include "model/document/resolve.h"

namespace throng {
namespace {

std::optional<Connection> connectionOf(const Level& level, const Id& node, const Value& link) {
  const Id target = textOf(link, "target");
  if (!level.hasRole(target, role::receiver)) {
    return std::nullopt;
  }
  const std::string output(findPort(level.object(node)->type->outputs, textOf(link, "output")));
  const std::string input(findPort(level.object(target)->type->inputs, textOf(link, "input")));
  return output.empty() || input.empty() ? std::nullopt
                                         : std::optional(Connection{node, output, target, input});
}

}  // namespace

std::vector<Connection> connectionsOf(const Level& level, const Id& node) {
  std::vector<Connection> connections;
  const Value links = effectiveValue(level, node, "links");
  for (const Value& link : links.list()) {
    if (const auto connection = connectionOf(level, node, link)) {
      connections.push_back(*connection);
    }
  }
  return connections;
}

void addConnection(Transaction& edit, const Connection& connection) {
  if (std::ranges::count(connectionsOf(edit.level(), connection.source), connection) == 0) {
    Value links = effectiveValue(edit.level(), connection.source, "links");
    links.editList().emplace_back(Value::Map{
        {"output", connection.output}, {"target", connection.target}, {"input", connection.input}});
    edit.set(connection.source, "links", links);
  }
}

void removeConnection(Transaction& edit, const Connection& connection) {
  Value::List links = effectiveValue(edit.level(), connection.source, "links").list();
  std::erase_if(links, [&](const Value& link) {
    return connectionOf(edit.level(), connection.source, link) == connection;
  });
  if (links.empty()) {
    edit.unset(connection.source, "links");
  } else {
    edit.set(connection.source, "links", links);
  }
}

std::string likeliestInput(const ObjectType& type) {
  return std::string(findPort(type.inputs, "toggle").empty() ? type.inputs.front() : "toggle");
}

}  // namespace throng
