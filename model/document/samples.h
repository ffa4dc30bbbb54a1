#pragma once

#include "model/document/level.h"
#include "simcore/base/result.h"

namespace throng {

/// The sample that the editor opens when it is given no level.
constexpr const char* defaultSample = "market";

std::vector<std::string> sampleNames();

/// A few words, or none.
QString summaryOfSample(const std::string& name);

/// A level that is built into the programs. Its folder is the current one.
Result<Level> loadSample(const std::string& name);

}  // namespace throng
