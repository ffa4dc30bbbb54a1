#pragma once

#include "model/analysis/rehearsal.h"
#include "model/edit/script_edits.h"

namespace throng {

/// What a frame is to have, beyond what every frame has.
struct Wishes {
  Subject subject;
  Id destination;
  bool trails = false;
  bool heat = false;
  bool traffic = false;
  bool hash = false;

  bool operator==(const Wishes&) const = default;
};

/// One moment of a run.
struct Frame {
  PackPtr pack;  ///< Null when there is nothing to play.
  Tick tick = 0;
  double seconds = 0;
  std::vector<AgentView> agents;  ///< The living, and then the bodies.
  std::vector<PlayerState> players;
  Switches enabled;
  std::vector<Alarm> alarms;           ///< Those that are sounding.
  std::map<Connection, Tick> firings;  ///< When each script link last carried something.
  std::shared_ptr<const Log> log;
  double stepMilliseconds = 0;
  bool isAtFrontier = false;
  std::optional<Tick> partedAt;           ///< From the game whose recording it replays.
  std::shared_ptr<const Frame> baseline;  ///< The same moment of the pinned run, if there is one.

  // These are there only when they were wished for.
  std::optional<std::uint64_t> hash;
  Sentences account;  ///< Of the subject, or else of the destination.
  std::vector<std::pair<double, std::string>> story;
  std::vector<Vec3> route;                                   ///< The subject's, from where it is.
  std::vector<std::array<Vec3, Track::trailLength>> trails;  ///< One for each living agent.
  std::vector<HeatCell> heat;
  int looks = 0;
  std::map<std::pair<Index, Index>, int> traffic;

  /// Null when there is no such agent now.
  const AgentView* find(std::uint32_t number) const;
};

Frame frameOf(Rehearsal& rehearsal, const Wishes& wishes);

}  // namespace throng
