#include <sstream>

#include <nlohmann/json.hpp>

#include "model/io/json.h"
#include "simcore/base/text.h"

namespace throng {
namespace {

/// Builds a `Value` from the parser's events. Unlike the library's own tree, it notices a repeated
/// key, and limits nesting.
class ValueBuilder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit ValueBuilder(const JsonSource& source) : source_(source), stream_(source.text) {}

  Result<Value> build() {
    if (!nlohmann::json::sax_parse(stream_, this)) {
      return error_;
    }
    return std::move(root_);
  }

  bool null() override { return add({}); }
  bool boolean(bool flag) override { return add(flag); }
  bool number_integer(number_integer_t number) override { return add(static_cast<double>(number)); }
  bool number_unsigned(number_unsigned_t number) override {
    return add(static_cast<double>(number));
  }
  bool number_float(number_float_t number, const string_t& /*text*/) override {
    return add(number);
  }
  bool string(string_t& text) override { return add(std::move(text)); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Value::Map{}); }
  bool start_array(std::size_t /*size*/) override { return open(Value::List{}); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (open_.back().value.find(name) != nullptr) {
      const std::string parent = open_.size() > 1 ? open_[open_.size() - 2].key : "";
      return fail(inQuotes(name) + " appears twice" +
                  (parent.empty() ? "" : " in " + inQuotes(parent)));
    }
    open_.back().key = std::move(name);
    return true;
  }

  bool parse_error(std::size_t offset, const std::string& /*token*/,
                   const nlohmann::json::exception& exception) override {
    std::string reason = exception.what();
    const std::size_t dash = reason.find(" - ");
    reason.erase(0, dash != std::string::npos ? dash + 3 : reason.find("] ") + 2);
    constexpr std::size_t longestReason = 200;
    reason.resize(std::min(reason.size(), longestReason));
    error_ = source_.errorAt(offset - 1, "this is not valid JSON: " + reason);
    return false;
  }

 private:
  struct Container {
    Value value;
    std::string key;  ///< Of the member being read.
  };

  bool add(Value value) {
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (Container& parent = open_.back(); parent.value.isList()) {
      parent.value.editList().push_back(std::move(value));
    } else {
      parent.value.editMap().emplace(parent.key, std::move(value));
    }
    return true;
  }

  bool open(Value container) {
    constexpr std::size_t deepest = 64;
    open_.push_back({std::move(container)});
    return open_.size() <= deepest || fail("lists and objects are nested more than 64 deep");
  }

  bool close() {
    Value finished = std::move(open_.back().value);
    open_.pop_back();
    return add(std::move(finished));
  }

  bool fail(const std::string& reason) {
    error_ = source_.errorAt(static_cast<std::size_t>(stream_.tellg()), reason);
    return false;
  }

  const JsonSource& source_;
  std::istringstream stream_;
  std::vector<Container> open_;
  Value root_;
  Error error_;
};

}  // namespace

Result<Value> parseJson(const JsonSource& source) {
  if (source.text.find_first_not_of(" \t\n") == std::string::npos) {
    return Error{"the file is empty"};
  }
  // The parser takes a zero byte for the end of the text, and would ignore what follows.
  if (const std::size_t zero = source.text.find('\0'); zero != std::string::npos) {
    return source.errorAt(zero, "this is not valid JSON: it holds binary data");
  }
  return ValueBuilder(source).build();
}

}  // namespace throng
