#include "model/import/worker/scene/convex_hull.h"

#include <cstdio>

#include <libqhull_r/libqhull_r.h>
#include <libqhull_r/qset_r.h>

#include "model/geometry/shape.h"

namespace throng::inline model {

SourceMesh convexHullOf(std::span<const Vec3> points) {
  std::vector<coordT> coordinates;
  for (const Vec3 point : points) {
    coordinates.insert(coordinates.end(), {point.x, point.y, point.z});
  }
  // Qhull explains each failure at length, in a file.
  const std::unique_ptr<FILE, int (*)(FILE*)> log(std::tmpfile(), std::fclose);
  const auto qhull = std::make_unique<qhT>();
  qh_zero(qhull.get(), log.get());
  std::string command = "qhull Qt";
  SourceMesh hull;
  if (points.size() > 3 &&
      qh_new_qhull(qhull.get(), 3, static_cast<int>(points.size()), coordinates.data(), 0,
                   command.data(), nullptr, log.get()) == 0) {
    for (const facetT* facet = qhull->facet_list; facet->next != nullptr; facet = facet->next) {
      std::array<Vec3, 3> corners{};
      void* const* vertices = &facet->vertices->e[0].p;
      for (int corner = 0; corner < 3; ++corner) {
        corners[corner] =
            points[qh_pointid(qhull.get(), static_cast<vertexT*>(vertices[corner])->point)];
        hull.indices.push_back(static_cast<std::uint32_t>(hull.indices.size()));
      }
      const Vec3 outward(facet->normal[0], facet->normal[1], facet->normal[2]);
      if (glm::dot(vectorAreaOf(corners), outward) < 0) {
        std::swap(corners[1], corners[2]);
      }
      hull.positions.insert(hull.positions.end(), corners.begin(), corners.end());
    }
  }
  int pieces = 0;
  int bytes = 0;
  qh_freeqhull(qhull.get(), 0);
  qh_memfreeshort(qhull.get(), &pieces, &bytes);
  return hull;
}

}  // namespace throng::inline model
