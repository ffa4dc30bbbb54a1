#include "editor/panels/outliner.h"

#include <QBoxLayout>

#include "editor/panels/object_tree.h"
#include "editor/style/widgets.h"

namespace throng::inline editor {

Outliner::Outliner(Session& session) {
  QLineEdit* search = makeSearchBox("Search");
  auto* tree = new ObjectTree(session, ObjectTree::Contents::Layout);
  connect(search, &QLineEdit::textChanged, tree, &ObjectTree::filter);

  auto* searchRow = new QHBoxLayout;
  searchRow->setContentsMargins(8, 0, 8, 0);
  searchRow->addWidget(search);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(searchRow);
  layout->addWidget(tree);
}

}  // namespace throng::inline editor
