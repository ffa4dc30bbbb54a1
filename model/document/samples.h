#pragma once

#include "model/document/level.h"
#include "simcore/base/result.h"

namespace throng::inline model {

/// The sample that the editor opens when it is given no level.
constexpr const char* defaultSample = "market";

std::vector<std::string> sampleNames();

/// Returns a short description of a sample, or an empty string.
QString summaryOfSample(const std::string& name);

/// Loads a built-in sample level. Its folder is the current directory.
Result<Level> loadSample(const std::string& name);

}  // namespace throng::inline model
