#include "simcore/nav/route.h"

namespace throng {

Route::Route(AtlasPtr atlas, const NavPoint& goal)
    : atlas_(std::move(atlas)),
      goal_(goal),
      home_(atlas_->chartTo(goal)),
      borders_(atlas_->districts().borderCount) {
  // Dijkstra's search, outward from the goal, a district at a time.
  const Districts& districts = atlas_->districts();
  Frontier open;
  const auto offerWaysInto = [&](Index index, Index exit, float remaining) {
    const District& district = districts.all[index];
    const Chart& chart = chartOf(index, exit);
    for (Index place = 0; place < district.borderCount; ++place) {
      const float total = remaining + chart[place].remaining;
      if (Signpost& signpost = borders_[district.firstBorder + place]; total < signpost.remaining) {
        signpost = {total, exit};
        open.emplace(total, graph().edges[district.portals[place]].twin);
      }
    }
  };
  offerWaysInto(districts.ofPolygon[goal.polygon], noIndex, 0);
  while (!open.empty()) {
    const auto [remaining, exit] = open.top();
    open.pop();
    if (remaining == borders_[borderBeyond(exit)].remaining) {
      offerWaysInto(districts.ofPolygon[graph().ownerOf(exit)], exit, remaining);
    }
  }
}

Route::Step Route::firstStep(const NavPoint& from) const {
  if (from.polygon == goal_.polygon) {
    return {.remaining = glm::distance(from.position, goal_.position)};
  }
  const Districts& districts = atlas_->districts();
  const Index index = districts.ofPolygon[from.polygon];
  const District& district = districts.all[index];
  Step best;
  const auto consider = [&](const Step& step) {
    best = step.remaining < best.remaining ? step : best;
  };
  for (const Index portal : graph().edgesOf(from.polygon)) {
    const NavEdge& edge = graph().edges[portal];
    if (edge.isWall()) {
      continue;
    }
    const float cost = atlas_->costOf(from.polygon, from.position, edge.middle());
    if (districts.ofPolygon[edge.neighbor] != index) {
      consider({portal, portal, cost + borders_[borderBeyond(portal)].remaining});
      continue;
    }
    const Index place = districts.placeOfPortal[edge.twin];
    if (index == districts.ofPolygon[goal_.polygon]) {
      consider({portal, noIndex, cost + home_[place].remaining});
    }
    for (Index border = 0; border < district.borderCount; ++border) {
      const Index exit = district.portals[border];
      consider({portal, exit,
                cost + atlas_->chartTo(index, border)[place].remaining +
                    borders_[borderBeyond(exit)].remaining});
    }
  }
  return best;
}

Route::Step Route::stepAfter(const Step& step) const {
  const NavEdge& edge = graph().edges[step.portal];
  if (edge.neighbor == goal_.polygon) {
    return {};
  }
  const Districts& districts = atlas_->districts();
  const Index border =
      step.portal == step.border ? borders_[borderBeyond(step.portal)].next : step.border;
  const Chart& chart = chartOf(districts.ofPolygon[edge.neighbor], border);
  return {chart[districts.placeOfPortal[edge.twin]].next, border};
}

const Chart& Route::chartOf(Index district, Index border) const {
  return border == noIndex ? home_
                           : atlas_->chartTo(district, atlas_->districts().placeOfPortal[border]);
}

Index Route::borderBeyond(Index portal) const {
  const Districts& districts = atlas_->districts();
  const NavEdge& edge = graph().edges[portal];
  return districts.all[districts.ofPolygon[edge.neighbor]].firstBorder +
         districts.placeOfPortal[edge.twin];
}

}  // namespace throng
