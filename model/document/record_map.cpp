#include "model/document/record_map.h"

#include "model/document/level.h"
#include "model/document/level_types.h"

namespace throng::inline model {

RecordMap::Iterator& RecordMap::Iterator::operator++() {
  const Node* next = path_.back()->right.get();
  path_.pop_back();
  for (; next != nullptr; next = next->left.get()) {
    path_.push_back(next);
  }
  return *this;
}

RecordMap::Iterator RecordMap::Iterator::operator++(int) {
  Iterator old = *this;
  ++*this;
  return old;
}

RecordMap::Iterator RecordMap::from(std::string_view id) const {
  Iterator first;
  first.root_ = root_;
  for (const Node* node = root_.get(); node != nullptr;) {
    if (node->entry->first < id) {
      node = node->right.get();
    } else {
      first.path_.push_back(node);
      node = node->left.get();
    }
  }
  return first;
}

RecordPtr RecordMap::find(std::string_view id) const {
  for (const Node* node = root_.get(); node != nullptr;) {
    const int order = id.compare(node->entry->first);
    if (order == 0) {
      return node->entry->second;
    }
    node = (order < 0 ? node->left : node->right).get();
  }
  return nullptr;
}

void RecordMap::put(const std::string& id, RecordPtr record) {
  const bool isThere = find(id) != nullptr;
  if (record) {
    Node leaf{.priority = std::hash<std::string>()(id)};
    if (record->type != nullptr) {
      leaf.ownType.set(record->type - levelTypes().data());
    }
    leaf.ownType.set(attachedBit, !record->own("attachedTo").text().empty());
    leaf.entry = std::make_shared<Entry>(id, std::move(record));
    root_ = with(root_, leaf);
    size_ += isThere ? 0 : 1;
  } else if (isThere) {
    root_ = without(root_, id);
    --size_;
  }
}

std::vector<std::string> RecordMap::idsOf(const TypeSet& types) const {
  std::vector<std::string> ids;
  collect(root_, types, ids);
  return ids;
}

RecordMap::Link RecordMap::joined(const Node& node, Link left, Link right) {
  const TypeSet types =
      node.ownType | (left ? left->types : TypeSet()) | (right ? right->types : TypeSet());
  return std::make_shared<Node>(
      Node{node.entry, node.priority, node.ownType, std::move(left), std::move(right), types});
}

RecordMap::Link RecordMap::with(const Link& tree, const Node& leaf) {
  if (!tree) {
    return joined(leaf, nullptr, nullptr);
  }
  const int order = leaf.entry->first.compare(tree->entry->first);
  if (order == 0) {
    return joined(leaf, tree->left, tree->right);
  }
  Link child = with(order < 0 ? tree->left : tree->right, leaf);
  if (child->priority <= tree->priority) {
    return order < 0 ? joined(*tree, std::move(child), tree->right)
                     : joined(*tree, tree->left, std::move(child));
  }
  return order < 0 ? joined(*child, child->left, joined(*tree, child->right, tree->right))
                   : joined(*child, joined(*tree, tree->left, child->left), child->right);
}

RecordMap::Link RecordMap::without(const Link& tree, std::string_view id) {
  const int order = id.compare(tree->entry->first);
  if (order == 0) {
    return merged(tree->left, tree->right);
  }
  return order < 0 ? joined(*tree, without(tree->left, id), tree->right)
                   : joined(*tree, tree->left, without(tree->right, id));
}

RecordMap::Link RecordMap::merged(const Link& left, const Link& right) {
  if (!left || !right) {
    return left ? left : right;
  }
  return left->priority > right->priority ? joined(*left, left->left, merged(left->right, right))
                                          : joined(*right, merged(left, right->left), right->right);
}

void RecordMap::collect(const Link& tree, const TypeSet& types, std::vector<std::string>& ids) {
  if (tree && (tree->types & types).any()) {
    collect(tree->left, types, ids);
    if ((tree->ownType & types).any()) {
      ids.push_back(tree->entry->first);
    }
    collect(tree->right, types, ids);
  }
}

}  // namespace throng::inline model
