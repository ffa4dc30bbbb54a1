#include "model/edit/naming.h"

#include <utility>

namespace throng::inline model {

Namer::Namer(const Level& level) : level_(level) {
  takeNames(false);
}

void Namer::takeNames(bool ofMembers) {
  for (const auto& [id, record] : level_.objects) {
    if (record->copy.empty() != ofMembers) {
      taken_.insert(level_.nameOf(id));
    }
  }
}

bool Namer::take(const std::string& name) {
  // A level may have a great many members of copies. Only a name with a slash can be one of theirs.
  if (name.find('/') != std::string::npos && !std::exchange(hasMembers_, true)) {
    takeNames(true);
  }
  return taken_.insert(name).second;
}

std::string Namer::numbered(const std::string& stem) {
  for (int& number = lastNumbers_[stem];;) {
    std::string name = stem + " " + std::to_string(++number);
    if (take(name)) {
      return name;
    }
  }
}

std::string Namer::like(const std::string& name) {
  if (take(name)) {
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
