#pragma once

#include <stdexcept>
#include <string>

namespace throng::inline model {

/// Ends an import. Its text follows "cannot be imported: ".
class Refusal : public std::runtime_error {
 public:
  explicit Refusal(const std::string& reason) : std::runtime_error(reason) {}
};

}  // namespace throng::inline model
