#pragma once

#include <array>
#include <memory>
#include <memory_resource>

namespace throng {

/// One thread's arena for lists that last no longer than a step. Only a burst of work, such as
/// filling a level, overflows to the heap.
class Scratch {
 public:
  /// Returns the memory resource to give to a `std::pmr` container.
  std::pmr::memory_resource* memory() { return &resource_; }
  /// Frees everything in the arena. No container may still be using it.
  void reset() { resource_.release(); }

 private:
  using Buffer = std::array<std::byte, std::size_t{256} << 10U>;

  std::unique_ptr<Buffer> buffer_ = std::make_unique<Buffer>();
  std::pmr::monotonic_buffer_resource resource_{buffer_->data(), buffer_->size()};
};

}  // namespace throng
