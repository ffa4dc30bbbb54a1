#include <algorithm>
#include <optional>
#include <sstream>

#include <nlohmann/json.hpp>

#include "model/io/json.h"
#include "model/io/limits.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

/// Builds a `Value` from the parser's events. Unlike the library's own tree, it notices a repeated
/// key, limits nesting, and tracks its position.
class ValueBuilder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  ValueBuilder(const JsonSource& source, JsonLines* lines)
      : source_(source), stream_(source.text), lines_(lines) {}

  Result<Value> build() {
    const bool isParsed =
        nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json,
                                  /*strict=*/true, /*ignore_comments=*/true);
    if (source_.conflict != std::string::npos && offset() > source_.conflict) {
      return source_.errorAt(source_.conflict,
                             "there is an unresolved merge conflict" + whereabouts());
    }
    return isParsed ? Result<Value>(std::move(root_)) : error_;
  }

  bool null() override { return addPlain({}); }
  bool boolean(bool flag) override { return addPlain(flag); }
  bool number_integer(number_integer_t number) override {
    return addPlain(static_cast<double>(number));
  }
  bool number_unsigned(number_unsigned_t number) override {
    return addPlain(static_cast<double>(number));
  }
  bool number_float(number_float_t number, const string_t& /*text*/) override {
    return addPlain(number);
  }
  bool string(string_t& text) override { return addPlain(std::move(text)); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Value::Map{}); }
  bool start_array(std::size_t /*size*/) override { return open(Value::List{}); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    Container& parent = open_.back();
    parent.key.reset();
    if (parent.value.find(name) != nullptr) {
      return fail(inQuotes(name) + " appears twice" + whereabouts());
    }
    parent.key = std::move(name);
    noteLine();
    return isBeforeConflict();
  }

  bool parse_error(std::size_t at, const std::string& /*token*/,
                   const nlohmann::json::exception& exception) override {
    std::string reason = exception.what();
    const std::size_t dash = reason.find(" - ");
    reason.erase(0, dash != std::string::npos ? dash + 3 : reason.find("] ") + 2);
    constexpr std::size_t longestReason = 200;
    reason.resize(std::min(reason.size(), longestReason));
    error_ = source_.errorAt(at - 1, "this is not valid JSON" + whereabouts() + ": " + reason);
    return false;
  }

 private:
  struct Container {
    Value value;
    JsonLines* lines = nullptr;
    std::optional<std::string> key;  ///< The key of the member being read.
  };

  bool addPlain(Value value) { return isBeforeConflict() && add(std::move(value)); }

  bool add(Value value) {
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (Container& parent = open_.back(); parent.value.isList()) {
      parent.value.editList().push_back(std::move(value));
    } else {
      parent.value.editMap().emplace(parent.key.value_or(""), std::move(value));
    }
    return true;
  }

  bool open(Value container) {
    open_.push_back({std::move(container), noteLine()});
    return open_.size() <= limit::nesting || fail("lists and objects are nested more than " +
                                                  std::to_string(limit::nesting) + " deep");
  }

  bool close() {
    Value finished = std::move(open_.back().value);
    open_.pop_back();
    return add(std::move(finished));
  }

  /// Records the line of the member being read, if lines are wanted.
  JsonLines* noteLine() {
    if (lines_ == nullptr || open_.empty()) {
      return lines_;
    }
    const std::size_t now = offset();
    line_ += static_cast<int>(
        std::ranges::count(std::string_view(source_.text).substr(counted_, now - counted_), '\n'));
    counted_ = now;
    const Container& parent = open_.back();
    const std::string name = parent.key.value_or(std::to_string(parent.value.list().size()));
    return &parent.lines->members.try_emplace(name, JsonLines{line_}).first->second;
  }

  /// Returns the current key path, such as ` at "objects" > "door" > "radius"`.
  std::string whereabouts() const {
    std::string keys;
    for (const Container& container : open_) {
      if (container.key) {
        keys.append(keys.empty() ? " at " : " > ").append(inQuotes(*container.key));
      }
    }
    return keys;
  }

  std::size_t offset() {
    return static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
  }

  bool isBeforeConflict() {
    return source_.conflict == std::string::npos || offset() <= source_.conflict;
  }

  bool fail(const std::string& reason) {
    error_ = source_.errorAt(offset(), reason);
    return false;
  }

  const JsonSource& source_;
  std::istringstream stream_;
  JsonLines* lines_;
  int line_ = 1;
  std::size_t counted_ = 0;  ///< The offset up to which `line_` has been counted.
  std::vector<Container> open_;
  Value root_;
  Error error_;
};

}  // namespace

Result<Value> parseJson(const JsonSource& source, JsonLines* lines) {
  if (source.conflict == std::string::npos &&
      source.text.find_first_not_of(" \t\n") == std::string::npos) {
    return Error{"the file is empty"};
  }
  // The parser takes a zero byte for the end of the text, and would ignore what follows.
  if (const std::size_t zero = source.text.find('\0'); zero != std::string::npos) {
    return source.errorAt(zero, "this is not valid JSON: it holds binary data");
  }
  return ValueBuilder(source, lines).build();
}

}  // namespace throng::inline model
