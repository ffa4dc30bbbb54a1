#pragma once

#include <optional>

#include "simcore/links/connections.h"
#include "simcore/links/effort_table.h"
#include "simcore/nav/path.h"
#include "simcore/nav/route_cache.h"
#include "simcore/nav/zones.h"
#include "simcore/state/layout.h"
#include "simcore/state/state.h"

namespace throng {

struct QueuePlace {
  Index queuePoint = noIndex;
  Index goal = noIndex;
  Vec2 facing{0};  ///< Toward the place ahead.
};

/// The ways and queues that are open now. All of it follows from the pack and the switches.
class Network {
 public:
  Network(const Pack& pack, const Layout& layout);

  /// Cheap when nothing that matters here has changed. True when something has.
  bool follow(const Switches& enabled);

  const NavGraph& graph() const { return zoned_ ? *zoned_ : pack_.navMesh->graph(); }
  /// From the front. Points that are disabled or cut off are left out.
  const std::vector<QueuePlace>& queueOf(Index destination) const { return queues_[destination]; }
  const Connections& connections() const { return connections_; }
  /// Whether a gate or a link is closed, so that someone could be cut off.
  bool hasClosures() const { return graph().hasClosedZones || connections_.isAnyClosed(); }
  /// `effortOfWay`, or `noWay`.
  float effortFrom(const NavPoint& from, Index goal) const;
  /// The same, from a transit's exit.
  float effortAfter(Index transit, Index goal) const;
  const RouteCache& routes() const { return routes_; }
  /// `from` must connect to the goal. Valid until the next call.
  const Path& pathTo(Index goal, const NavPoint& from);
  /// Of one of the layout's spawn links, whose ends must connect.
  const Path& pathOfLink(Index link);

 private:
  void applyZones(std::vector<ZoneRule> rules);
  std::vector<QueuePlace> layOutQueue(Index destination) const;

  const Pack& pack_;
  const Layout& layout_;
  std::vector<ZoneRule> rules_;
  std::optional<std::vector<Bool>> queuePoints_;
  std::vector<Bool> links_;
  Connections connections_;
  EffortTable efforts_;
  std::optional<NavGraph> zoned_;  ///< Only where gates or costs change the pack's graph.
  std::vector<std::vector<QueuePlace>> queues_;
  RouteCache routes_;
  Path lastPath_;
  std::vector<std::optional<Path>> linkPaths_;
};

}  // namespace throng
