#pragma once

#include <string>

namespace throng::inline model {

/// Returns the Markdown reference for every type and property, made from the field tables.
std::string propertyManual();

}  // namespace throng::inline model
