#include "simcore/nav/atlas.h"

#include <bit>

#include "simcore/base/hash.h"

namespace throng {

Atlas::Atlas(const NavGraph& graph)
    : graph_(graph),
      districts_(std::make_shared<Districts>(graph)),
      sheets_(districts_->all.size()) {
  chartWhatDiffers();
}

Atlas::Atlas(const Atlas& other, const NavGraph& graph, const Door& shunned)
    : graph_(graph), shunned_(shunned), districts_(other.districts_), sheets_(other.sheets_) {
  chartWhatDiffers();
}

Chart Atlas::chartTo(const NavPoint& point, Index exit) const {
  const Index district = districts_->ofPolygon[point.polygon];
  Chart chart(districts_->all[district].portals.size());
  Frontier open;
  const auto offerWaysInto = [&](Index polygon, Vec3 onward, float remaining, Index next) {
    for (const Index portal : graph_.edgesOf(polygon)) {
      const NavEdge& edge = graph_.edges[portal];
      if (edge.twin == noIndex || graph_.edges[edge.twin].isClosed || portal == next) {
        continue;
      }
      const float total = remaining + costOf(polygon, edge.middle(), onward);
      if (Signpost& signpost = chart[districts_->placeOfPortal[portal]];
          total < signpost.remaining) {
        signpost = {total, next};
        open.emplace(total, portal);
      }
    }
  };
  offerWaysInto(point.polygon, point.position, 0, exit);
  while (!open.empty()) {
    const auto [remaining, portal] = open.top();
    open.pop();
    const NavEdge& edge = graph_.edges[portal];
    if (remaining == chart[districts_->placeOfPortal[portal]].remaining &&
        districts_->ofPolygon[edge.neighbor] == district) {
      offerWaysInto(edge.neighbor, edge.middle(), remaining, edge.twin);
    }
  }
  return chart;
}

std::uint64_t Atlas::keyOf(const District& district) const {
  std::uint64_t key = 0;
  const auto add = [&](std::uint64_t word) { key = scramble(key ^ word) + 1; };
  for (const Index portal : district.portals) {
    const Index owner = graph_.ownerOf(portal);
    const NavEdge& edge = graph_.edges[portal];
    add(std::bit_cast<std::uint32_t>(graph_.polygons[owner].cost) * 2ULL +
        graph_.edges[edge.twin].isClosed);
    if (shunned_.isSet() && std::ranges::any_of(graph_.outlineOf(owner), [&](const NavEdge& other) {
          return shunned_.crossingOf(edge.middle(), other.middle()).has_value();
        })) {
      add(shunned_.post);
    }
  }
  return key;
}

void Atlas::chartWhatDiffers() {
  for (std::size_t index = 0; index < sheets_.size(); ++index) {
    const District& district = districts_->all[index];
    const std::uint64_t key = keyOf(district);
    if (sheets_[index] && sheets_[index]->key == key) {
      continue;
    }
    Sheet sheet{key};
    for (const Index exit : std::span(district.portals).first(district.borderCount)) {
      sheet.charts.push_back(chartTo({graph_.edges[exit].middle(), graph_.ownerOf(exit)}, exit));
    }
    sheets_[index] = std::make_shared<Sheet>(std::move(sheet));
  }
}

}  // namespace throng
