#include "exporters/float_images.h"

#include <cstdlib>
#include <cstring>
#include <memory>

#include <tinyexr.h>

namespace throng::inline exporters {

Result<Bytes> encodeExr(std::span<const glm::vec4> texels, int width, std::string maker) {
  // The format wants channels in the order of their names.
  constexpr std::string_view names = "ABGR";
  std::array<EXRChannelInfo, 4> channels{};
  std::array<int, 4> types{};
  std::array<std::vector<float>, 4> planes;
  std::array<unsigned char*, 4> starts{};
  for (int channel = 0; channel < 4; ++channel) {
    channels[channel].name[0] = names[channel];
    types[channel] = TINYEXR_PIXELTYPE_FLOAT;
    for (const glm::vec4& texel : texels) {
      planes[channel].push_back(texel[3 - channel]);
    }
    starts[channel] = reinterpret_cast<unsigned char*>(planes[channel].data());
  }

  EXRHeader header;
  InitEXRHeader(&header);
  header.num_channels = 4;
  header.channels = channels.data();
  header.pixel_types = types.data();
  header.requested_pixel_types = types.data();
  header.compression_type = TINYEXR_COMPRESSIONTYPE_ZIP;
  EXRAttribute software{.name = "software",
                        .type = "string",
                        .value = reinterpret_cast<unsigned char*>(maker.data()),
                        .size = static_cast<int>(maker.size())};
  header.num_custom_attributes = 1;
  header.custom_attributes = &software;
  EXRImage image;
  InitEXRImage(&image);
  image.num_channels = 4;
  image.images = starts.data();
  image.width = width;
  image.height = static_cast<int>(texels.size()) / width;

  unsigned char* memory = nullptr;
  const std::size_t size = SaveEXRImageToMemory(&image, &header, &memory, nullptr);
  const std::unique_ptr<unsigned char, decltype(&std::free)> owner(memory, &std::free);
  if (size == 0) {
    return Error{"the image could not be encoded"};
  }
  return Bytes(memory, memory + size);
}

Bytes encodeDds(std::span<const glm::vec4> texels, int width, std::string_view maker) {
  struct Header {
    std::array<char, 4> magic = {'D', 'D', 'S', ' '};
    std::uint32_t size = 124;
    std::uint32_t flags = 0x100F;  // It has caps, a height, a width, a pitch and a pixel format.
    std::uint32_t height = 0;
    std::uint32_t width = 0;
    std::uint32_t pitch = 0;
    std::array<std::uint32_t, 2> unused{};
    std::array<char, 44> maker{};
    std::uint32_t formatSize = 32;
    std::uint32_t formatFlags = 4;  // The next member names the format.
    std::uint32_t format = 116;     // D3DFMT_A32B32G32R32F
    std::array<std::uint32_t, 5> masks{};
    std::array<std::uint32_t, 5> caps = {0x1000};  // A plain texture.
  };
  const auto columns = static_cast<std::uint32_t>(width);
  Header header{.height = static_cast<std::uint32_t>(texels.size() / columns),
                .width = columns,
                .pitch = columns * 16};
  maker.copy(header.maker.data(), header.maker.size());
  Bytes bytes(sizeof header + texels.size_bytes());
  std::memcpy(bytes.data(), &header, sizeof header);
  std::memcpy(bytes.data() + sizeof header, texels.data(), texels.size_bytes());
  return bytes;
}

}  // namespace throng::inline exporters
