#include "model/io/json_source.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <algorithm>

namespace throng::inline model {
namespace {

enum Token { String = 1, Comment, OpenComment, ConflictMarker, TrailingComma };

/// Returns a pattern with a group for each `Token`. Strings and comments are matched so that
/// nothing in them is mistaken for another token.
const QRegularExpression& tokenPattern() {
  static const QRegularExpression pattern(R"(("(?:[^"\\\n]++|\\.)*+"?))"
                                          R"(|(//[^\n]*+|/\*.*?\*/))"
                                          R"(|(/\*))"
                                          R"(|((?:<{7}|={7}|>{7})[^\n]*+))"
                                          R"(|(,)(?=(?:\s++|(?2))*+[\]}]))",
                                          QRegularExpression::DotMatchesEverythingOption);
  return pattern;
}

/// Whether a string has a backslash that escapes nothing, which marks a pasted Windows path.
bool isWindowsPath(QStringView string) {
  static const QRegularExpression badEscape(R"(^(?:[^\\]++|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+\\)");
  return string.contains(u'\\') && string.contains(badEscape);
}

}  // namespace

Error JsonSource::errorAt(std::size_t offset, const std::string& reason) const {
  const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, offset), '\n');
  return {"line " + std::to_string(line) + ": " + reason};
}

Result<JsonSource> cleanJsonSource(const QByteArray& bytes) {
  const auto encoding = QStringConverter::encodingForData(bytes, u'{');
  QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8));
  QString text = decoder(bytes);
  text.replace("\r\n", "\n").replace('\r', '\n');
  if (decoder.hasError() || !text.isValidUtf16()) {
    const JsonSource source{text.toStdString()};
    return source.errorAt(source.text.find("\xef\xbf\xbd"), "the text is not UTF-8 or UTF-16");
  }

  JsonSource source;
  qsizetype copied = 0;
  const auto replace = [&](const QRegularExpressionMatch& token, const QString& with) {
    source.text += (text.sliced(copied, token.capturedStart() - copied) + with).toStdString();
    copied = token.capturedEnd();
  };
  for (const QRegularExpressionMatch& token : tokenPattern().globalMatch(text)) {
    const int kind = token.lastCapturedIndex();
    source.hadComments |= kind == Comment;
    if (kind == String && isWindowsPath(token.capturedView())) {
      replace(token, token.captured().replace('\\', "\\\\"));
    } else if (kind == Comment && token.capturedView().contains(QChar::Null)) {
      replace(token, token.captured().replace(QChar::Null, ' '));
    } else if (kind == TrailingComma) {
      replace(token, " ");
    } else if (kind == OpenComment) {
      replace(token, {});
      return source.errorAt(source.text.size(), "this comment is never closed");
    } else if (kind == ConflictMarker) {
      replace(token, " ");
      source.conflict = source.text.size() - 1;
      break;
    }
  }
  source.text += text.sliced(copied).toStdString();
  return source;
}

}  // namespace throng::inline model
