#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace throng::inline editor::cli {

enum class Exit { Success = 0, LevelHasErrors = 1, CannotProceed = 2 };

struct NewOptions {
  std::string level;
  std::string sample = "starter";
};

struct ValidateOptions {
  std::string level;
  bool json = false;
};

struct PopulateOptions {
  std::string level;
  std::optional<int> people;
  std::uint64_t seed = 1;
};

struct RunOptions {
  std::string input;
  std::optional<double> seconds;  ///< If unset, the length of the `inputs` recording.
  std::optional<std::uint64_t> seed;
  std::string inputs;
  int threads = 0;
  std::string trajectories;
  std::string vehicles;
  double sampleRate = 5;
  std::string events;
  std::vector<std::uint32_t> traced;
  std::string decisions;
  bool json = false;
};

struct ExportOptions {
  std::string level;
  std::string output;
  std::string format;
  // Each of the options below applies to some formats only.
  std::string axes;
  std::optional<int> lod;
  bool noMeshes = false;
  bool noClipData = false;
  bool withLevel = false;
  std::optional<double> start;
  std::optional<double> seconds;
  std::optional<std::uint64_t> seed;
  std::string inputs;
};

struct InspectOptions {
  std::string file;
  bool json = false;
};

struct CheckOptions {
  std::string level;
  std::string seeds;  ///< "A-B", "A", or empty for the level's seed.
  std::string junit;
  bool json = false;
};

struct MergeOptions {
  std::string base;
  std::string ours;
  std::string theirs;
  std::string path;  ///< Where the level belongs, when the three files are copies made elsewhere.
};

Exit check(const CheckOptions& options);
Exit merge(const MergeOptions& options);
Exit newLevel(const NewOptions& options);
Exit populateLevel(const PopulateOptions& options);
Exit validateLevel(const ValidateOptions& options);
Exit run(const RunOptions& options);
Exit exportLevel(const ExportOptions& options);
Exit inspect(const InspectOptions& options);
Exit printSchema(const std::string& subject);
Exit printPropertyManual();

}  // namespace throng::inline editor::cli
