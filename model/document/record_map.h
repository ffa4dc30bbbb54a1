#pragma once

#include <bitset>
#include <memory>
#include <string>
#include <vector>

namespace throng::inline model {

struct Record;
using RecordPtr = std::shared_ptr<const Record>;

/// Records in the order of their ids. It is a persistent treap: a copy costs nothing, and a change
/// makes new nodes only along one path. A loop sees the map as it was when the loop began.
class RecordMap {
  struct Node;
  using Link = std::shared_ptr<const Node>;

 public:
  using Entry = std::pair<std::string, RecordPtr>;
  /// A bit for each of `levelTypes`, by its index.
  using TypeSet = std::bitset<128>;

  class Iterator {
   public:
    using value_type = Entry;
    using difference_type = std::ptrdiff_t;

    const Entry& operator*() const { return *path_.back()->entry; }
    const Entry* operator->() const { return &**this; }
    Iterator& operator++();
    Iterator operator++(int);
    bool operator==(const Iterator& other) const { return node() == other.node(); }

   private:
    friend class RecordMap;

    const Node* node() const { return path_.empty() ? nullptr : path_.back(); }

    Link root_;
    std::vector<const Node*> path_;  ///< This node, after those of its ancestors that come later.
  };

  Iterator begin() const { return from({}); }
  Iterator end() const { return {}; }
  /// Starts at the first id that is not before this one.
  Iterator from(std::string_view id) const;
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

  /// Returns null when there is no such record.
  RecordPtr find(std::string_view id) const;
  /// Replaces or adds a record. Null removes one.
  void put(const std::string& id, RecordPtr record);
  /// Returns the ids of the records of these types, without visiting the rest.
  std::vector<std::string> idsOf(const TypeSet& types) const;

  /// Does the same for the records that have an `attachedTo`.
  std::vector<std::string> attachedIds() const { return idsOf(TypeSet().set(attachedBit)); }

  template <class Predicate>
  void eraseIf(Predicate isUnwanted) {
    for (const Entry& entry : *this) {
      if (isUnwanted(entry)) {
        put(entry.first, nullptr);
      }
    }
  }

 private:
  /// No type has this bit.
  static constexpr std::size_t attachedBit = TypeSet().size() - 1;

  struct Node {
    std::shared_ptr<const Entry> entry;
    std::size_t priority = 0;
    TypeSet ownType;
    Link left;
    Link right;
    TypeSet types;  ///< Of this node and all below it.
  };

  static Link joined(const Node& node, Link left, Link right);
  static Link with(const Link& tree, const Node& leaf);
  static Link without(const Link& tree, std::string_view id);
  static Link merged(const Link& left, const Link& right);
  static void collect(const Link& tree, const TypeSet& types, std::vector<std::string>& ids);

  Link root_;
  std::size_t size_ = 0;
};

}  // namespace throng::inline model
