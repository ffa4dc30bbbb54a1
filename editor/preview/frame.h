#pragma once

#include "model/analysis/playback.h"
#include "model/edit/script_edits.h"

namespace throng::inline editor {

/// The optional data to include in a frame.
struct FrameRequest {
  FollowedAgent subject;
  std::vector<std::uint32_t> others;  ///< The numbers of those who are selected with the subject.
  Id destination;
  bool trails = false;
  bool heat = false;
  bool traffic = false;
  bool hash = false;

  bool operator==(const FrameRequest&) const = default;
};

/// One moment of a run.
struct Frame {
  PackPtr pack;  ///< Null when there is nothing to play.
  /// The pack that the run was given. It differs while a recording has an earlier one, or edits it.
  PackPtr given;
  Tick tick = 0;
  double seconds = 0;
  std::vector<AgentView> agents;  ///< Living agents first, then dead ones.
  std::vector<PlayerState> players;
  std::vector<VehicleView> vehicles;
  std::vector<Obstacle> obstacles;  ///< Those of a game whose recording is replayed.
  Switches enabled;
  std::vector<Alarm> alarms;  ///< The active alarms.
  std::vector<StimulusView> stimuli;
  float hour = 0;
  std::map<WireInfo, Tick> firings;  ///< The tick at which each wire last fired.
  std::shared_ptr<const RunLog> log;
  double stepMilliseconds = 0;
  bool isAtFrontier = false;
  std::optional<Tick> partedAt;           ///< When the run diverged from the recording it replays.
  std::shared_ptr<const Frame> baseline;  ///< The same moment of the pinned run, if there is one.

  // These are filled in only when the `FrameRequest` asks for them.
  std::optional<std::uint64_t> hash;
  Sentences account;  ///< Describes the requested agent, or else the requested destination.
  std::vector<std::pair<double, std::string>> story;
  std::vector<Vec3> route;  ///< The requested agent's remaining route.
  std::vector<std::array<Vec3, AgentStats::trailLength>> trails;  ///< One for each living agent.
  std::vector<HeatCell> heat;
  int looks = 0;
  std::map<std::pair<Index, Index>, int> traffic;

  /// Whether the level's characters fit the pack, which those of a recording's earlier pack may
  /// not.
  bool hasGivenCharacters() const;
  /// Whether anything in the level goes by the time of day.
  bool keepsHours() const;
  /// Returns the agent with this number, or null if it is not in this frame.
  const AgentView* find(std::uint32_t number) const;
};

Frame frameOf(Playback& playback, const FrameRequest& frameRequest);

}  // namespace throng::inline editor
