#include "model/document/samples.h"

#include <QDir>

#include "model/document/level_file.h"
#include "simcore/base/text.h"

namespace throng::inline model {

std::vector<std::string> sampleNames() {
  std::vector<std::string> names;
  for (const QFileInfo& file : QDir(":/samples").entryInfoList(QDir::Files, QDir::Name)) {
    names.push_back(file.baseName().toStdString());
  }
  return names;
}

QString summaryOfSample(const std::string& name) {
  static const std::map<std::string, QString> summaries = {
      {"city", "10,000 people, kept up round a player"},
      {"evacuation", "An alarm, gates and a spreading panic"},
      {"market", "Stalls, benches and families"},
      {"starter", "One entrance and one exit"},
      {"station", "Turnstiles, escalators and a train"}};
  return summaries.contains(name) ? summaries.at(name) : QString();
}

Result<Level> loadSample(const std::string& name) {
  if (std::ranges::count(sampleNames(), name) == 0) {
    return Error{"there is no sample called " + inQuotes(name) + "; choose " +
                 listAlternatives(sampleNames())};
  }
  auto loaded = loadLevel(QString::fromStdString(":/samples/" + name + ".throng"));
  if (!loaded) {
    return loaded.error();
  }
  loaded->level.folder = QDir::currentPath();
  return std::move(loaded->level);
}

}  // namespace throng::inline model
