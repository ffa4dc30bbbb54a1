#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace throng::cli {

enum class Exit { Success = 0, LevelHasErrors = 1, CannotProceed = 2 };

struct NewOptions {
  std::string level;
  std::string sample = "starter";
};

struct ValidateOptions {
  std::string level;
  bool json = false;
};

struct RunOptions {
  std::string input;
  double seconds = 0;
  std::optional<std::uint64_t> seed;
  int threads = 0;
  std::string trajectories;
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
};

struct InspectOptions {
  std::string file;
  bool json = false;
};

struct CheckOptions {
  std::string level;
  std::string seeds;  ///< "A-B", "A", or empty for the level's.
  std::string junit;
  bool json = false;
};

struct MergeOptions {
  std::string base;
  std::string ours;
  std::string theirs;
};

Exit check(const CheckOptions& options);
Exit merge(const MergeOptions& options);
Exit newLevel(const NewOptions& options);
Exit validateLevel(const ValidateOptions& options);
Exit run(const RunOptions& options);
Exit exportLevel(const ExportOptions& options);
Exit inspect(const InspectOptions& options);
Exit printSchema();

}  // namespace throng::cli
