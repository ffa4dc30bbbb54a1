#include <algorithm>

#include <nlohmann/json.hpp>

#include "model/io/json.h"
#include "simcore/base/text.h"

namespace throng::inline model {
namespace {

std::string quote(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Returns a container's items or members between its brackets, each written by `write`.
std::string enclose(const Value& container, const std::string& first, const std::string& between,
                    const std::string& last,
                    const std::function<std::string(const Value&)>& write) {
  std::string text = container.isList() ? "[" : "{";
  const auto startItem = [&] { text += text.size() == 1 ? first : between; };
  for (const Value& item : container.list()) {
    startItem();
    text += write(item);
  }
  for (const auto& [key, member] : container.map()) {
    startItem();
    text += quote(key) + ": " + write(member);
  }
  return text + last + (container.isList() ? "]" : "}");
}

std::string indented(const Value& value, const std::string& margin) {
  if (value.map().empty() && std::ranges::none_of(value.list(), &Value::isMap)) {
    return toJson(value);
  }
  const std::string inner = margin + "  ";
  return enclose(value, inner, "," + inner, margin,
                 [&](const Value& item) { return indented(item, inner); });
}

}  // namespace

std::string toJson(const Value& value) {
  if (value.isList() || value.isMap()) {
    return enclose(value, "", ", ", "", toJson);
  }
  if (value.isText()) {
    return quote(value.text());
  }
  if (value.isNumber()) {
    return formatNumber(value.number());
  }
  if (value.isFlag()) {
    return value.flag() ? "true" : "false";
  }
  return "null";
}

std::string toIndentedJson(const Value& value) {
  return indented(value, "\n") + "\n";
}

}  // namespace throng::inline model
