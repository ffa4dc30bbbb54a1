#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

namespace throng {

/// Keeps the most recently used values, within a budget. Any number of threads may use it at once.
template <class Key, class Value>
class LruCache {
 public:
  using Pointer = std::shared_ptr<const Value>;

  explicit LruCache(std::size_t budget) : budget_(budget) {}

  /// Returns null when the key is not in the cache.
  Pointer find(const Key& key) {
    const std::scoped_lock lock(mutex_);
    const auto found = index_.find(key);
    if (found == index_.end()) {
      return nullptr;
    }
    entries_.splice(entries_.begin(), entries_, found->second);
    found->second->usedAt = ++uses_;
    return found->second->value;
  }

  void add(const Key& key, const Pointer& value, std::size_t size) {
    const std::scoped_lock lock(mutex_);
    if (index_.contains(key)) {
      return;
    }
    entries_.push_front({key, value, size, ++uses_});
    index_.emplace(key, entries_.begin());
    for (size_ += size; size_ > budget_; entries_.pop_back()) {
      size_ -= entries_.back().size;
      index_.erase(entries_.back().key);
    }
  }

  /// Returns how many times anything has been added or found.
  std::uint64_t uses() {
    const std::scoped_lock lock(mutex_);
    return uses_;
  }

  /// Returns the entries that have been used since `uses` gave this count, the latest first.
  std::vector<std::pair<Key, Pointer>> usedSince(std::uint64_t uses) {
    const std::scoped_lock lock(mutex_);
    std::vector<std::pair<Key, Pointer>> found;
    for (auto entry = entries_.begin(); entry != entries_.end() && entry->usedAt > uses; ++entry) {
      found.emplace_back(entry->key, entry->value);
    }
    return found;
  }

  void clear() {
    const std::scoped_lock lock(mutex_);
    entries_.clear();
    index_.clear();
    size_ = 0;
  }

 private:
  struct Entry {
    Key key;
    Pointer value;
    std::size_t size;
    std::uint64_t usedAt;
  };

  std::mutex mutex_;
  std::list<Entry> entries_;  ///< Most recently used first.
  std::map<Key, typename std::list<Entry>::iterator> index_;
  std::size_t size_ = 0;
  std::size_t budget_;
  std::uint64_t uses_ = 0;
};

}  // namespace throng
