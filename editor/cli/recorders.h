#pragma once

#include "model/io/safe_file.h"
#include "simcore/world/world.h"

namespace throng::inline editor::cli {

/// Writes what happens in a run to a file, which replaces any old one only when it is finished.
class Recorder {
 public:
  explicit Recorder(const std::string& path) : file_(QString::fromStdString(path)) {}
  virtual ~Recorder() = default;

  Status start();
  /// Call after each step.
  virtual void record(const World& world) = 0;
  Status finish();

 protected:
  virtual std::string header() const { return {}; }
  void write(const std::string& text);

 private:
  SafeFile file_;
};

/// Writes CSV, with a row for each living agent at each sample.
class TrajectoryRecorder : public Recorder {
 public:
  TrajectoryRecorder(const std::string& path, double sampleRate)
      : Recorder(path), sampleRate_(sampleRate) {}

  void record(const World& world) override;

 private:
  std::string header() const override;

  double sampleRate_;
  std::vector<AgentView> agents_;
};

/// Writes CSV, with a row for each vehicle at each sample.
class VehicleRecorder : public Recorder {
 public:
  VehicleRecorder(const std::string& path, double sampleRate)
      : Recorder(path), sampleRate_(sampleRate) {}
  void record(const World& world) override;

 private:
  std::string header() const override;

  double sampleRate_;
};

/// Writes each event as one line of JSON.
class EventRecorder : public Recorder {
 public:
  using Recorder::Recorder;

  void record(const World& world) override;
};

/// Writes each decision of a traced agent as one line of JSON.
class DecisionRecorder : public Recorder {
 public:
  using Recorder::Recorder;
  void record(const World& world) override;
};

}  // namespace throng::inline editor::cli
