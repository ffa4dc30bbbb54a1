#include "simcore/crowd/tables/row_layout.h"

namespace throng {

RowLayout::RowLayout(const void* sample, std::size_t size)
    : sample_(static_cast<const std::uint8_t*>(sample)), rowBytes_(size) {}

void RowLayout::navPoint(const char* name, const NavPoint& point) {
  nested(name, point, [](RowLayout& row, const NavPoint& own) {
    row.amount("position", own.position);
    row.add("polygon", own.polygon, RowField::Kind::Polygon);
  });
}

bool RowLayout::isComplete() const {
  std::size_t words = derivedWords_;
  for (const RowField& field : fields_) {
    words += field.words;
  }
  return words * 4 == rowBytes();
}

RowField& RowLayout::addAt(const char* name, const void* member, std::size_t size, RowField field) {
  const auto offset = static_cast<std::size_t>(static_cast<const std::uint8_t*>(member) - sample_);
  assert(offset + size <= rowBytes());
  field.name = prefix_ + name;
  field.firstWord = static_cast<std::uint32_t>(offset / 4);
  field.words = static_cast<std::uint32_t>(size / 4);
  return fields_.emplace_back(std::move(field));
}

}  // namespace throng
