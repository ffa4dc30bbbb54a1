#include "simcore/base/archive.h"

#include <algorithm>

namespace throng {

ArchiveWriter::ArchiveWriter(const ArchiveKind& kind) {
  putBytes(kind.magic.data(), kind.magic.size());
  write(kind.version, std::string(THRONG_VERSION));
}

Bytes ArchiveWriter::finish() {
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
  if (version != kind.version) {
    return Error{"the " + name + " is from Throng " + writer + " and has format version " +
                 std::to_string(version) + ", and Throng " THRONG_VERSION " reads version " +
                 std::to_string(kind.version)};
  }
  return reader;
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
