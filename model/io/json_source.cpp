#include "model/io/json_source.h"

#include <QStringDecoder>
#include <algorithm>

namespace throng {
namespace {

Result<JsonSource> decode(const QByteArray& bytes) {
  const auto encoding = QStringConverter::encodingForData(bytes, u'{');
  QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8));
  QString text = decoder(bytes);
  text.replace("\r\n", "\n").replace('\r', '\n');
  JsonSource source{text.toStdString()};
  if (decoder.hasError()) {
    return source.errorAt(source.text.find("\xef\xbf\xbd"), "the text is not UTF-8 or UTF-16");
  }
  return source;
}

/// The offset after the string that starts at `quote`.
std::size_t skipString(std::string_view text, std::size_t quote) {
  std::size_t at = quote + 1;
  while (at < text.size() && text[at] != '"' && text[at] != '\n') {
    at += text[at] == '\\' ? 2 : 1;
  }
  return at + 1;
}

void blankOut(std::string& text, std::size_t first, std::size_t end) {
  for (std::size_t at = first; at < end; ++at) {
    text[at] = text[at] == '\n' ? '\n' : ' ';
  }
}

Status blankComments(JsonSource& source) {
  std::string& text = source.text;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = std::string_view(text).substr(at);
    if (rest.starts_with("<<<<<<<") || rest.starts_with("=======") || rest.starts_with(">>>>>>>")) {
      source.conflict = at;
      blankOut(text, at, at + std::min(rest.find('\n'), rest.size()));
      return {};
    }
    if (rest.starts_with("//") || rest.starts_with("/*")) {
      const bool isBlock = rest[1] == '*';
      const std::size_t end = isBlock ? rest.find("*/", 2) : std::min(rest.find('\n'), rest.size());
      if (end == std::string::npos) {
        return source.errorAt(at, "this comment is never closed");
      }
      blankOut(text, at, at + end + (isBlock ? 2 : 0));
      source.hadComments = true;
    }
    at = text[at] == '"' ? skipString(text, at) : at + 1;
  }
  return {};
}

void blankTrailingCommas(std::string& text) {
  for (std::size_t at = 0; at < text.size(); at = text[at] == '"' ? skipString(text, at) : at + 1) {
    const std::size_t next =
        text[at] == ',' ? text.find_first_not_of(" \t\n", at + 1) : text.size();
    if (next < text.size() && (text[next] == ']' || text[next] == '}')) {
      text[at] = ' ';
    }
  }
}

bool hasBadEscape(std::string_view string) {
  for (std::size_t at = string.find('\\'); at < string.size(); at = string.find('\\', at + 2)) {
    const std::string_view escape = string.substr(at + 1, 5);
    const bool isCodePoint =
        escape.size() == 5 && escape[0] == 'u' &&
        escape.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
    if (!isCodePoint && escape.find_first_of("\"\\/bfnrt") != 0) {
      return true;
    }
  }
  return false;
}

/// A string with a backslash that escapes nothing is a pasted Windows path, so none in it does.
std::string withBackslashesDoubled(std::string_view text) {
  std::string mended;
  for (std::size_t at = 0; at < text.size();) {
    const bool isString = text[at] == '"';
    const std::size_t end =
        isString ? skipString(text, at) : std::min(text.find('"', at), text.size());
    const std::string_view part = text.substr(at, end - at);
    if (isString && hasBadEscape(part)) {
      for (const char letter : part) {
        mended.append(letter == '\\' ? 2 : 1, letter);
      }
    } else {
      mended += part;
    }
    at = end;
  }
  return mended;
}

}  // namespace

Error JsonSource::errorAt(std::size_t offset, const std::string& reason) const {
  const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, offset), '\n');
  return {"line " + std::to_string(line) + ": " + reason};
}

Result<JsonSource> cleanJsonSource(const QByteArray& bytes) {
  auto source = decode(bytes);
  if (!source) {
    return source;
  }
  if (const Status blanked = blankComments(*source); !blanked) {
    return blanked.error();
  }
  blankTrailingCommas(source->text);
  if (source->conflict == std::string::npos) {
    source->text = withBackslashesDoubled(source->text);
  }
  return source;
}

}  // namespace throng
