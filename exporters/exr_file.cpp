#include "exporters/exr_file.h"

#include <cstdlib>
#include <memory>

#include <tinyexr.h>

namespace throng::inline exporters {

Result<Bytes> encodeExr(std::span<const glm::vec4> texels, int width) {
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

}  // namespace throng::inline exporters
