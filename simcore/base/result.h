#pragma once

#include <string>
#include <utility>
#include <variant>

namespace throng {

/// Why some input was refused, in words for the person who supplied it.
struct Error {
  std::string message;
};

/// A value, or the reason that there is none.
template <class T>
class [[nodiscard]] Result {
 public:
  Result() = default;
  Result(T value) : content_(std::move(value)) {}
  Result(Error error) : content_(std::move(error)) {}

  explicit operator bool() const { return content_.index() == 0; }

  T& operator*() { return std::get<0>(content_); }
  const T& operator*() const { return std::get<0>(content_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }

  const Error& error() const { return std::get<1>(content_); }

 private:
  std::variant<T, Error> content_;
};

/// Success (`return {};`) or an error.
using Status = Result<std::monostate>;

}  // namespace throng
