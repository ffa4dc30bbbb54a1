#pragma once

#include <cstring>
#include <span>
#include <string>

#include <throng.h>

#include "simcore/api/float_mode.h"
#include "simcore/base/geometry.h"
#include "simcore/base/result.h"

namespace throng::api {

// Argument checks and error handling, shared by every function of the C interface.

/// Thrown to refuse a call. `guard` turns it into a status.
struct Failure {
  ThrongStatus status;
  std::string message;
};

/// Stores the message of the exception that is being handled, and returns its status.
ThrongStatus reportException(const char* function) noexcept;

template <class Work>
ThrongStatus guard(const char* function, Work work) noexcept {
  const RuntimeFloatMode mode;
  try {
    work();
    return THRONG_OK;
  } catch (...) {
    return reportException(function);
  }
}

/// Calls one of the game's functions. What that throws belongs to the game's C++ library, so it
/// must not be kept.
template <class Function, class... Arguments>
auto callGame(Function function, Arguments... arguments) {
  try {
    const GameFloatMode mode;
    return function(arguments...);
  } catch (const std::bad_alloc&) {
    throw std::bad_alloc();
  } catch (const std::exception& exception) {
    throw Failure{THRONG_FAILED, exception.what()};
  } catch (...) {
    throw Failure{THRONG_FAILED, "a callback threw an exception"};
  }
}

void require(bool condition, const char* otherwise);

template <class T>
T& given(T* pointer, const char* name) {
  if (pointer == nullptr) {
    throw Failure{THRONG_BAD_ARGUMENT, std::string(name) + " is null"};
  }
  return *pointer;
}

inline std::string_view givenText(const char* text, const char* name) {
  return &given(text, name);
}

template <class T>
T valueOrThrow(Result<T> result, ThrongStatus status) {
  if (!result) {
    throw Failure{status, result.error().message};
  }
  return std::move(*result);
}

/// Refuses a size that no version of a struct could have.
void checkSize(std::size_t size);

/// Copies in a host's struct. It may be shorter than the runtime's, or longer if the rest is zero.
void readStruct(void* own, std::size_t ownSize, const void* theirs, std::size_t size);

template <class T>
T read(const T* structs, std::size_t size, std::size_t index = 0) {
  T own{};
  readStruct(&own, sizeof own, reinterpret_cast<const char*>(structs) + index * size, size);
  return own;
}

/// Copies a struct out to the host, and zeroes any bytes by which the host's is longer.
template <class T>
void write(const T& own, T* theirs, std::size_t size) {
  auto* bytes = reinterpret_cast<char*>(theirs);
  if (size == sizeof own) {
    std::memcpy(bytes, &own, sizeof own);
  } else {
    checkSize(size);
    std::memset(bytes, 0, size);
    std::memcpy(bytes, &own, std::min(size, sizeof own));
  }
}

/// Fills an output array that the host provides.
template <class T>
class Output {
 public:
  Output(T* items, std::size_t size, std::size_t capacity, std::size_t* count)
      : items_(reinterpret_cast<char*>(items)),
        size_(size),
        capacity_(capacity),
        count_(given(count, "count")) {
    require(items != nullptr || capacity == 0, "the array is null, and its capacity is not 0");
    checkSize(size);
    count_ = 0;
  }

  void add(const T& item) { set(count_++, item); }

  /// Sets the total count, and returns how many fit. Threads may then `set` those in parallel.
  std::size_t resize(std::size_t count) { return std::min(count_ = count, capacity_); }

  void set(std::size_t index, const T& item) const {
    if (index < capacity_) {
      write(item, reinterpret_cast<T*>(items_ + index * size_), size_);
    }
  }

 private:
  char* items_;
  std::size_t size_;
  std::size_t capacity_;
  std::size_t& count_;
};

inline Vec3 fromHost(const ThrongVec3& vector) {
  return {vector.x, vector.y, vector.z};
}

inline ThrongVec3 toHost(Vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

}  // namespace throng::api
