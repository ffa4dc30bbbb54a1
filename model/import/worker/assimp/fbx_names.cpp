#include "model/import/worker/assimp/fbx_names.h"

#include <QRegularExpression>

namespace throng::inline model {
namespace {

// A tag takes the place of the word "Model" in "Model::name". It is one of these, and then four
// digits.
constexpr char plainMark = '@';
constexpr char lodGroupMark = '%';
constexpr int tagLength = 5;

}  // namespace

QByteArray withTaggedNames(QByteArray file) {
  // Each captures the word and the class. A binary file has the name first, and then the word.
  static const QRegularExpression inText(
      R"re(\bModel:\s*-?\d+\s*,\s*"(Model)::[^"]*"\s*,\s*"(\w*))re");
  static const QRegularExpression inBinary(
      R"((?s)\x05ModelL.{8}S.{4}[^\x00]*\x00\x01(Model)S.{4}(LodGroup)?)");
  const QString text = QString::fromLatin1(file.constData(), file.size());
  int count = 0;
  for (const auto& match :
       (file.startsWith("Kaydara FBX Binary") ? inBinary : inText).globalMatch(text)) {
    const QByteArray digits =
        QByteArray::number(count++, 36).rightJustified(tagLength - 1, '0', true);
    file.replace(match.capturedStart(1), tagLength,
                 (match.captured(2) == "LodGroup" ? lodGroupMark : plainMark) + digits);
  }
  return file;
}

void readTag(SourceNode& node) {
  if (node.name.find("::") != tagLength ||
      (node.name[0] != plainMark && node.name[0] != lodGroupMark)) {
    return;
  }
  if (node.kind == SourceNode::Kind::Plain && node.name[0] == lodGroupMark) {
    node.kind = SourceNode::Kind::LodGroup;
  }
  node.name.erase(0, tagLength + 2);
}

}  // namespace throng::inline model
