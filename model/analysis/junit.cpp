#include <QRegularExpression>
#include <QXmlStreamWriter>

#include "model/analysis/checks.h"

namespace throng::inline model {
namespace {

/// Replaces control characters with spaces, since XML cannot hold most of them.
QString printable(const std::string& text) {
  static const QRegularExpression unwritable(R"([\x00-\x1f\x{fffe}\x{ffff}])");
  return QString::fromStdString(text).replace(unwritable, " ");
}

}  // namespace

QByteArray junitOf(const Level& level, const QString& title, std::span<const CheckRun> runs) {
  std::vector<Verdict> verdicts;
  for (const CheckRun& run : runs) {
    verdicts.insert(verdicts.end(), run.verdicts.begin(), run.verdicts.end());
  }
  QByteArray bytes;
  QXmlStreamWriter xml(&bytes);
  xml.setAutoFormatting(true);
  xml.writeStartDocument();
  xml.writeStartElement("testsuites");
  xml.writeStartElement("testsuite");
  xml.writeAttribute("name", printable(title.toStdString()));
  xml.writeAttribute("tests", QString::number(verdicts.size()));
  xml.writeAttribute("failures",
                     QString::number(std::ranges::count(verdicts, false, &Verdict::hasPassed)));
  for (const Verdict& verdict : verdicts) {
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", printable(title.toStdString()));
    xml.writeAttribute(
        "name", printable(level.nameOf(verdict.object) + ", seed " + std::to_string(verdict.seed)));
    if (!verdict.hasPassed) {
      xml.writeEmptyElement("failure");
      xml.writeAttribute("message", printable(verdict.message));
    }
    xml.writeEndElement();
  }
  xml.writeEndDocument();
  return bytes;
}

}  // namespace throng::inline model
