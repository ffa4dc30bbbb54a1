#pragma once

#include <string>

namespace throng {

/// Every type and property, as Markdown, made from the field tables.
std::string propertyManual();

}  // namespace throng
