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
std::size_t skipString(const std::string& text, std::size_t quote) {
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
      return source.errorAt(at, "there is an unresolved merge conflict");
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
  return source;
}

}  // namespace throng
