#include "simcore/base/archive.h"

#include <algorithm>

#include "simcore/base/text.h"

namespace throng {

ArchiveWriter::ArchiveWriter(const ArchiveKind& kind) {
  putBytes(kind.magic.data(), kind.magic.size());
  write(kind.version, std::string(THRONG_VERSION));
  headerSize_ = bytes_.size();
}

Bytes ArchiveWriter::finish() {
  const Bytes values(bytes_.begin() + static_cast<std::ptrdiff_t>(headerSize_), bytes_.end());
  bytes_.resize(headerSize_);
  put(schema_);
  putBytes(values.data(), values.size());
  put(hashBytes(bytes_));
  return std::move(bytes_);
}

void ArchiveWriter::putBytes(const void* data, std::size_t size) {
  const auto* first = static_cast<const std::uint8_t*>(data);
  std::copy_n(first, size, bytes_.insert(bytes_.end(), size, 0));
}

Result<ArchiveReader> ArchiveReader::open(ByteView bytes, const ArchiveKind& kind) {
  const std::string name(kind.name);
  std::uint32_t version = 0;
  std::uint64_t checksum = 0;
  if (bytes.size() < kind.magic.size() + sizeof version + sizeof checksum ||
      !std::ranges::equal(bytes.first(kind.magic.size()), kind.magic)) {
    return Error{"this is not a Throng " + name};
  }
  const ByteView content = bytes.first(bytes.size() - sizeof checksum);
  ArchiveReader reader(content.subspan(kind.magic.size()));
  ArchiveReader(bytes.last(sizeof checksum)).get(checksum);
  if (checksum != hashBytes(content)) {
    return Error{"the " + name + " is damaged or cut short: it fails its checksum"};
  }
  std::string writer;
  reader.get(version);
  reader.get(writer);
  if (version < kind.oldestVersion || version > kind.version) {
    return Error{"the " + name + " is from Throng " + writer + " and has format version " +
                 std::to_string(version) + ", and Throng " THRONG_VERSION " reads up to version " +
                 std::to_string(kind.version)};
  }
  reader.kindName_ = kind.name;
  reader.version_ = version;
  return reader;
}

void ArchiveReader::readSchema() {
  get(schema_);
  // A struct with no fields takes no bytes, so a tiny archive could hold any number of them.
  constexpr std::size_t mostStructs = 1000;
  isSound_ &=
      schema_.size() <= mostStructs &&
      std::ranges::none_of(schema_, [](const StructSchema& entry) { return entry.fields.empty(); });
}

std::vector<std::uint32_t> ArchiveReader::readWords(std::uint64_t count) {
  isSound_ &= count <= rest_.size() / sizeof(std::uint32_t);
  std::vector<std::uint32_t> words(isSound_ ? static_cast<std::size_t>(count) : 0);
  getBytes(words.data(), words.size() * sizeof(std::uint32_t));
  return words;
}

Status ArchiveReader::finish() const {
  const std::string subject = "the " + std::string(kindName_);
  if (!unknownName_.empty()) {
    return Error{subject + " has " + inQuotes(unknownName_) +
                 ", which Throng " THRONG_VERSION " does not know"};
  }
  return isSound_ && rest_.empty() ? Status() : Error{subject + " is malformed"};
}

void ArchiveReader::requireKnown(const std::string& name, bool isKnown) {
  if (isSound_ && !isKnown) {
    isSound_ = false;
    unknownName_ = name;
  }
}

void ArchiveReader::getBytes(void* data, std::size_t size) {
  isSound_ &= size <= rest_.size();
  if (isSound_ && size > 0) {
    std::memcpy(data, rest_.data(), size);
    rest_ = rest_.subspan(size);
  }
}

std::size_t ArchiveReader::getCount(std::size_t leastBytesEach) {
  std::uint32_t count = 0;
  get(count);
  isSound_ &= count <= rest_.size() / leastBytesEach;
  return isSound_ ? count : 0;
}

}  // namespace throng
