#include "editor/panels/character/looks_page.h"

#include <QColorDialog>
#include <QFileInfo>

#include "editor/panels/grid/plain_editors.h"
#include "editor/style/widgets.h"
#include "model/character/pieces.h"
#include "model/character_set/vocabulary.h"
#include "model/document/resolve.h"
#include "model/edit/character_edits.h"
#include "model/edit/objects.h"

namespace throng::inline editor {
namespace {

constexpr std::size_t peopleInRow = 8;

/// Returns looks that are as unlike as can be: each build once, before any twice.
std::vector<std::uint32_t> sampleLooks(const Wardrobe& wardrobe, std::uint64_t seed) {
  constexpr std::uint64_t draws = 200;
  std::vector<std::uint32_t> looks;
  std::set<std::uint64_t> seen;
  std::set<Index> builds;
  for (std::uint64_t draw = 0; draw < draws && looks.size() < peopleInRow; ++draw) {
    const auto look = static_cast<std::uint32_t>(scramble(seed * draws + draw));
    const bool mayRepeatBuild = builds.size() >= wardrobe.builds().size();
    if ((builds.insert(wardrobe.buildOf(look)).second || mayRepeatBuild) &&
        seen.insert(wardrobe.signatureOf(look)).second) {
      looks.push_back(look);
    }
  }
  return looks;
}

}  // namespace

LooksPage::LooksPage(Session& session, Turntable& turntable)
    : CharacterPage(session, turntable), count_(makeLabel({}, "muted")) {
  QPushButton* addTint = makePageButton("Tint…", "Adds a colour. Each person draws one.");
  QPushButton* shuffle = makePageButton("Show others", "Draws another row of people");
  choices_->setObjectName("textures and tints");
  count_->setObjectName("look count");
  connect(materials_, &QComboBox::activated, this, &LooksPage::refresh);
  connect(choices_, &QListWidget::currentRowChanged, this,
          [this](int row) { remove_->setEnabled(row >= 0); });
  connect(addTextures_, &QPushButton::clicked, this, &LooksPage::addTextures);
  connect(addTint, &QPushButton::clicked, this, &LooksPage::addTint);
  connect(remove_, &QPushButton::clicked, this, &LooksPage::removeChoice);
  connect(addPalette_, &QPushButton::clicked, this, [this] {
    changeMaterial("Add palette", [this](MaterialVariety& entry) {
      entry.tintsHeadAndHands = entry.tintsHeadAndHands && materials_->count() > 1;
      for (const std::string& tint : usualPalette()) {
        std::erase(entry.tints, tint);
        entry.tints.push_back(tint);
      }
    });
  });
  connect(addBuilds_, &QPushButton::clicked, this,
          [this] { editCharacter("Add builds", addUsualBuilds); });
  connect(shuffle, &QPushButton::clicked, this, [this] {
    ++shuffles_;
    showPeople();
  });

  auto* controls = new QWidget;
  controls->setFixedWidth(250);
  auto* grid = new QGridLayout(controls);
  grid->setContentsMargins({});
  grid->addWidget(makeLabel("Material", "muted"), 0, 0);
  grid->addWidget(materials_, 0, 1);
  grid->addWidget(addTextures_, 1, 0);
  grid->addWidget(addTint, 2, 0);
  grid->addWidget(addPalette_, 3, 0);
  grid->addWidget(remove_, 4, 0);
  grid->addWidget(choices_, 1, 1, 5, 1);
  grid->setRowStretch(5, 1);
  grid->setColumnStretch(1, 1);
  auto* footer = new QHBoxLayout;
  footer->addWidget(count_, 1);
  footer->addWidget(addBuilds_);
  footer->addWidget(shuffle);
  view_ = new QVBoxLayout;
  view_->addLayout(footer);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(10);
  row->addWidget(controls);
  row->addLayout(view_, 1);
}

MaterialVariety LooksPage::material() const {
  const std::string name = materials_->currentText().toStdString();
  const std::vector<MaterialVariety> entries = properties().materials;
  auto found = std::ranges::find(entries, name, &MaterialVariety::material);
  found =
      found != entries.end() ? found : std::ranges::find(entries, "", &MaterialVariety::material);
  return found != entries.end() ? *found : MaterialVariety{name};
}

void LooksPage::refresh() {
  QStringList names;
  for (const std::string& name :
       namesOffered(*session_.builds().latest()->characterSet, {character_}, FieldKind::Material)) {
    names << QString::fromStdString(name);
  }
  fillBox(*materials_, names);
  choices_->clear();
  const MaterialVariety entry = material();
  for (const std::string& file : entry.textures) {
    choices_->addItem(file.empty() ? "Its own"
                                   : QFileInfo(QString::fromStdString(file)).fileName());
  }
  for (const std::string& tint : entry.tints) {
    QPixmap swatch(24, 24);
    swatch.fill(tint.empty() ? QColor(Qt::white) : QColor(QString::fromStdString(tint)));
    choices_->addItem(new QListWidgetItem(swatch, QString::fromStdString(tint)));
  }
  remove_->setEnabled(false);
  const bool isImported = !asset_->submeshes.empty();
  addTextures_->setEnabled(isImported);
  addPalette_->setEnabled(isImported);
  addBuilds_->setVisible(asset_->builds.empty());
  showPeople();
}

void LooksPage::changeMaterial(const std::string& label,
                               const std::function<void(MaterialVariety&)>& change) {
  MaterialVariety entry = material();
  change(entry);
  editCharacter(
      label, [&](Transaction& edit, const Id& character) { setMaterial(edit, character, entry); });
}

void LooksPage::addTextures() {
  if (const QStringList paths = askForImages(window(), folder()); !paths.isEmpty()) {
    changeMaterial("Add textures", [&](MaterialVariety& entry) {
      for (const QString& path : paths) {
        entry.textures.push_back(fileValue(session_.level(), path).text());
      }
    });
  }
}

void LooksPage::addTint() {
  if (const QColor color = QColorDialog::getColor(Qt::white, window()); color.isValid()) {
    changeMaterial("Add tint", [&](MaterialVariety& entry) {
      entry.tints.push_back(color.name().toStdString());
    });
  }
}

void LooksPage::removeChoice() {
  const std::ptrdiff_t row = choices_->currentRow();
  changeMaterial("Remove from material", [&](MaterialVariety& entry) {
    if (row < std::ssize(entry.textures)) {
      entry.textures.erase(entry.textures.begin() + row);
    } else {
      entry.tints.erase(entry.tints.begin() + (row - std::ssize(entry.textures)));
    }
  });
}

void LooksPage::showPeople() {
  // The pieces are numbered as the character's lists were when it was built.
  const Level& built = *session_.builds().latest()->level;
  Appearance everyone;
  for (const std::string& build : asset_->builds) {
    everyone.builds.push_back({build});
  }
  const Wardrobe wardrobe(everyone, built.hasRole(character_, role::character)
                                        ? resolve<Character>(built, character_)
                                        : Character());
  const Rig& rig = asset_->rig;
  InstanceBatches people{.matrices = std::vector<BoneMatrix>(rig.bones.size())};
  Mix mix;
  mix.add({{ClipTime{rig.findClip("idle"), 0, 1}}});
  PoseBlender().pose(rig, mix, people.matrices);
  const float gap = 0.42F * rig.height;
  const std::vector<std::uint32_t> looks = sampleLooks(wardrobe, shuffles_);
  float x = -gap * static_cast<float>(looks.size() - 1) / 2;
  for (const std::uint32_t look : looks) {
    for (const WornSkin& worn : skinsWornBy(*asset_, wardrobe, look)) {
      people.figuresOf(worn.skin, 0)
          .push_back({.placement = {x, 0, 0, 0},
                      .scale = Vec3(wardrobe.heightOf(look)),
                      .outfit = worn.outfit});
    }
    x += gap;
  }
  turntable_.showFigures(asset_, std::move(people), {}, gap * peopleInRow);
  const double variety = wardrobe.variety();
  count_->setText(variety == 1
                      ? "Everyone looks the same."
                      : QLocale().toString(variety, 'f', 0) + " different looks, before props");
}

}  // namespace throng::inline editor
