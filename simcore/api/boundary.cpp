#include "simcore/api/boundary.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <new>

#include "simcore/api/hooks.h"

namespace throng::api {
namespace {

/// The buffer has a fixed size, so that running out of memory can be reported.
thread_local std::array<char, 512> lastMessage{};

}  // namespace

ThrongStatus reportException(const char* function) noexcept {
  const auto report = [function](ThrongStatus status, const char* reason) {
    std::snprintf(lastMessage.data(), lastMessage.size(), "%s: %s", function, reason);
    writeLog(THRONG_LOG_ERROR, lastMessage.data());
    return status;
  };
  try {
    throw;
  } catch (const Failure& failure) {
    return report(failure.status, failure.message.c_str());
  } catch (const std::bad_alloc&) {
    return report(THRONG_OUT_OF_MEMORY, "there is not enough memory");
  } catch (const std::exception& exception) {
    return report(THRONG_FAILED, exception.what());
  } catch (...) {
    return report(THRONG_FAILED, "a callback threw an exception");
  }
}

void require(bool condition, const char* otherwise) {
  if (!condition) {
    throw Failure{THRONG_BAD_ARGUMENT, otherwise};
  }
}

void checkSize(std::size_t size) {
  require(size > 0 && size % 4 == 0 && size <= 4096, "size is not the size of the struct");
}

void readStruct(void* own, std::size_t ownSize, const void* theirs, std::size_t size) {
  checkSize(size);
  const std::span bytes(static_cast<const char*>(theirs), size);
  require(std::ranges::all_of(bytes.subspan(std::min(size, ownSize)),
                              [](char byte) { return byte == 0; }),
          "the struct sets members that this runtime is too old to know");
  std::memcpy(own, theirs, std::min(size, ownSize));
}

}  // namespace throng::api

const char* throng_message() {
  return throng::api::lastMessage.data();
}

const char* throng_version() {
  return THRONG_VERSION;
}
