#include "model/edit/naming.h"

namespace throng::inline model {

Namer::Namer(const Level& level) {
  for (const auto& [id, record] : level.objects) {
    taken_.insert(level.nameOf(id));
  }
}

std::string Namer::numbered(const std::string& stem) {
  for (int& number = lastNumbers_[stem];;) {
    std::string name = stem + " " + std::to_string(++number);
    if (taken_.insert(name).second) {
      return name;
    }
  }
}

std::string Namer::like(const std::string& name) {
  if (taken_.insert(name).second) {
    return name;
  }
  const std::size_t end = name.find_last_not_of("0123456789");
  const bool isNumbered = end != std::string::npos && name[end] == ' ';
  const std::string stem = isNumbered ? name.substr(0, end) : name;
  // A number too long to read counts as 0.
  lastNumbers_.emplace(stem, isNumbered ? QString::fromStdString(name.substr(end)).toUShort() : 1);
  return numbered(stem);
}

}  // namespace throng::inline model
