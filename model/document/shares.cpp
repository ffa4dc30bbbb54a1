#include "model/document/shares.h"

#include "model/document/resolve.h"

namespace throng::inline model {

std::vector<double> sharesOf(const Level& level, const Id& owner, const Field& list,
                             const Value::List& items) {
  const Field* weight = list.item().child("frequency");
  weight = weight != nullptr ? weight : list.item().child("chance");
  const std::string rule = effectiveValue(level, owner, "choice").text();
  const bool isOfWays =
      list.key == "destinations" || (list.key == "nextDestinations" && rule == "weighted");
  if (weight == nullptr && !isOfWays) {
    return {};
  }
  std::vector<double> shares;
  double sum = 0;
  for (const Value& item : items) {
    if (isOfWays) {
      const bool isOpen = effectiveValue(level, item.text(), "isEnabled").flag();
      shares.push_back(isOpen ? effectiveValue(level, item.text(), "frequency").number() : 0);
    } else {
      const Value* own = item.find(weight->key);
      shares.push_back((own != nullptr ? *own : weight->defaultValue).number());
    }
    sum += shares.back();
  }
  for (double& share : shares) {
    share = sum > 0 ? share / sum : 0;
  }
  return shares;
}

}  // namespace throng::inline model
