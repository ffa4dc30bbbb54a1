// Only the shared library has this file. Its `operator new` is private to it, and gives every block
// a header that says where the block came from.

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

#include "simcore/api/hooks.h"
#include "simcore/nav/detour.h"

#ifdef THRONG_WRAPS_MALLOC
// The C++ library is linked in, and the linker sends its calls to the C allocator here. It makes
// them for exceptions. The linker fixes these names.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void* __real_malloc(std::size_t size);
extern "C" void __real_free(void* memory);
#endif

namespace throng::api {
namespace {

struct alignas(16) Header {
  std::size_t size;      ///< Of the whole block.
  std::uint32_t offset;  ///< From the block's start to the memory that was asked for.
  std::uint32_t isHooked;
};

#ifdef THRONG_WRAPS_MALLOC
constexpr auto systemAllocate = __real_malloc;
constexpr auto systemFree = __real_free;
#else
const auto systemAllocate = std::malloc;
const auto systemFree = std::free;
#endif

Header& headerOf(void* memory) {
  return static_cast<Header*>(memory)[-1];
}

void* allocate(std::size_t size, std::size_t alignment = alignof(Header)) noexcept {
  alignment = std::max(alignment, alignof(Header));
  const bool isHooked = hooks().allocate != nullptr;
  // The system's blocks may have less alignment, and need room to find it.
  const std::size_t total = size + alignment + (isHooked ? 0 : sizeof(Header));
  if (total < size) {
    return nullptr;
  }
  void* block = isHooked ? hooks().allocate(hooks().user, total, alignment) : systemAllocate(total);
  if (block == nullptr) {
    return nullptr;
  }
  const std::size_t past = (reinterpret_cast<std::uintptr_t>(block) + sizeof(Header)) % alignment;
  const std::size_t offset = sizeof(Header) + (past != 0 ? alignment - past : 0);
  void* memory = static_cast<char*>(block) + offset;
  headerOf(memory) = {total, static_cast<std::uint32_t>(offset), isHooked ? 1U : 0U};
  if (isHooked) {
    hookedBlockCount.fetch_add(1, std::memory_order_relaxed);
  }
  return memory;
}

void release(void* memory) noexcept {
  if (memory == nullptr) {
    return;
  }
  const Header header = headerOf(memory);
  void* block = static_cast<char*>(memory) - header.offset;
  if (header.isHooked != 0) {
    hooks().free(hooks().user, block, header.size);
    hookedBlockCount.fetch_sub(1, std::memory_order_relaxed);
  } else {
    systemFree(block);
  }
}

void* orThrow(void* memory) {
  return memory != nullptr ? memory : throw std::bad_alloc();
}

[[maybe_unused]] const bool isInstalled = [] {
  detour::dtAllocSetCustom(
      [](std::size_t size, detour::dtAllocHint /*hint*/) { return allocate(size); }, release);
  return canHookAllocation = true;
}();

}  // namespace
}  // namespace throng::api

using throng::api::allocate;
using throng::api::orThrow;
using throng::api::release;

// The forms for arrays and the ones that do not throw call these, in a C++ library that is linked
// in.

void* operator new(std::size_t size) {
  return orThrow(allocate(size));
}
void* operator new(std::size_t size, std::align_val_t alignment) {
  return orThrow(allocate(size, static_cast<std::size_t>(alignment)));
}
void operator delete(void* memory) noexcept {
  release(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
  release(memory);
}
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
  release(memory);
}
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  release(memory);
}

#ifdef THRONG_WRAPS_MALLOC
extern "C" void* __wrap_malloc(std::size_t size) {
  return allocate(size);
}

extern "C" void __wrap_free(void* memory) {
  release(memory);
}

extern "C" char* __wrap_strdup(const char* text) {
  const std::size_t size = std::strlen(text) + 1;
  void* copy = allocate(size);
  return static_cast<char*>(copy != nullptr ? std::memcpy(copy, text, size) : nullptr);
}

extern "C" void* __wrap_realloc(void* memory, std::size_t size) {
  void* larger = allocate(size);
  if (larger != nullptr && memory != nullptr) {
    const throng::api::Header& header = throng::api::headerOf(memory);
    std::memcpy(larger, memory, std::min(size, header.size - header.offset));
    release(memory);
  }
  return larger;
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
#endif
