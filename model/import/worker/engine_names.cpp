#include "model/import/worker/engine_names.h"

#include <QRegularExpression>
#include <set>

#include "model/import/worker/scene/convex_hull.h"

namespace throng::inline model {
namespace {

QRegularExpression patternOf(const QString& text) {
  return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
}

/// Godot takes a hint at the end of a name, before any number, or anywhere after a dollar sign.
QRegularExpression godotHint(const QString& hint) {
  return patternOf(QString(R"([-_](%1)[\d_. ]*$|\$(%1))").arg(hint));
}

/// Matches a LOD's name, and captures what comes before its number, the number, and what follows.
QRegularExpressionMatch matchLod(const std::string& name) {
  static const auto lod = patternOf(R"(^(.*)_LOD(\d+)(\.\d+)?$)");
  return lod.match(QString::fromStdString(name));
}

/// Returns which nodes are coarse LODs, by their places in a LOD group or by their names.
std::vector<bool> findCoarseLods(const SourceScene& scene) {
  std::vector<bool> isCoarse(scene.nodes.size());
  std::map<std::pair<Index, QString>, std::multimap<int, Index>> families;
  for (Index index = 1; index < std::ssize(scene.nodes); ++index) {
    const Index owner = scene.ownerOf(index);
    if (scene.nodes[index].kind == SourceNode::Kind::Pivot) {
      continue;
    }
    if (const auto lod = matchLod(scene.nodes[index].name); lod.hasMatch()) {
      families[{owner, lod.captured(1) + "/" + lod.captured(3)}].emplace(lod.captured(2).toInt(),
                                                                         index);
    } else if (scene.nodes[owner].kind == SourceNode::Kind::LodGroup) {
      families[{owner, {}}].emplace(index, index);
    }
  }
  for (const auto& [family, levels] : families) {
    for (const auto& [level, node] : levels) {
      isCoarse[node] = level > levels.begin()->first;
    }
  }
  return isCoarse;
}

void makeConvex(SourceNode& node) {
  std::vector<Vec3> points;
  for (const SourcePart& part : node.parts) {
    points.insert(points.end(), part.mesh->positions.begin(), part.mesh->positions.end());
  }
  if (SourceMesh hull = convexHullOf(points); !hull.indices.empty()) {
    node.parts = {{.mesh = std::make_shared<SourceMesh>(std::move(hull)),
                   .placements = node.parts.front().placements}};
  }
}

/// `meshNames` has the plain name of each node that has a mesh.
void markCollider(SourceNode& node, const std::set<std::string>& meshNames) {
  static const auto unreal = patternOf(R"(^U(?:CX|BX|CP|SP)_((.+?)(?:_\d+)?)(?:\.\d+)?$)");
  static const auto only = godotHint("colonly|convcolonly");
  static const auto convex = godotHint("convcolonly");
  static const auto both = patternOf(R"(^(.+)-(?:conv)?col$)");
  const QString name = QString::fromStdString(node.name);
  const auto ownerIn = [&](const QRegularExpressionMatch& match) {
    for (const QString& text : match.capturedTexts().mid(1)) {
      if (const std::string plain = plainNameOf(text.toStdString()); meshNames.contains(plain)) {
        return plain;
      }
    }
    return std::string();
  };
  // Godot draws a "-col" mesh too, so it is only a collider here when another mesh is its look.
  node.collidesFor = ownerIn(name.contains(unreal) ? unreal.match(name) : both.match(name));
  if (name.contains(convex)) {
    makeConvex(node);
  }
  for (SourcePart& part : node.parts) {
    part.isCollider = part.isCollider || name.contains(unreal) || name.contains(only) ||
                      !node.collidesFor.empty();
  }
}

}  // namespace

void applyEngineNames(SourceScene& scene) {
  static const auto notImported = godotHint("noimp");
  static const auto notShown = patternOf(R"(-(occonly|navmesh)[\d_. ]*$)");
  std::vector<bool> isDropped = findCoarseLods(scene);
  std::set<std::string> meshNames;
  for (std::size_t index = 0; index < scene.nodes.size(); ++index) {
    SourceNode& node = scene.nodes[index];
    const QString name = QString::fromStdString(node.name);
    isDropped[index] =
        isDropped[index] || (index > 0 && (isDropped[node.parent] || name.contains(notImported)));
    if (isDropped[index] || name.contains(notShown)) {
      node.parts.clear();
      node.holdsUnread = true;
    }
    if (!node.parts.empty()) {
      meshNames.insert(plainNameOf(node.name));
    }
  }
  for (SourceNode& node : scene.nodes) {
    if (!node.parts.empty()) {
      markCollider(node, meshNames);
    }
  }
}

std::string plainNameOf(const std::string& name) {
  const auto lod = matchLod(name);
  return (lod.hasMatch() ? lod.captured(1) : QString::fromStdString(name)).toLower().toStdString();
}

}  // namespace throng::inline model
