#include "editor/viewport/figure.h"
#include "simcore/base/angles.h"

namespace throng {
namespace {

enum class Limb { Body, Thigh, Shin, UpperArm, Forearm };
enum class Material { Top, Bottom, Skin, Hair, Shoe };

/// A level slice through a part of the body, in metres.
struct Slice {
  float height;
  float halfWidth;
  float halfDepth;
  float forward = 0;
};

/// Skins the slices, from the lowest up, about an upright axis at `x`.
void addPart(FigureMesh& mesh, Limb limb, Material material, float x,
             const std::vector<Slice>& slices) {
  const std::uint32_t sides = limb == Limb::Body ? 8 : 5;
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const Slice& slice : slices) {
    for (std::uint32_t side = 0; side < sides; ++side) {
      const Vec2 out = directionOfYaw(360 * static_cast<float>(side) / static_cast<float>(sides));
      const Vec3 position(x + out.x * slice.halfWidth, slice.height,
                          slice.forward + out.y * slice.halfDepth);
      mesh.vertices.push_back(
          {position, Vec3(0), static_cast<float>(limb), static_cast<float>(material)});
    }
  }
  for (std::uint32_t ring = first; ring + sides < mesh.vertices.size(); ring += sides) {
    for (std::uint32_t side = 0; side < sides; ++side) {
      const std::uint32_t here = ring + side;
      const std::uint32_t next = ring + (side + 1) % sides;
      mesh.indices.insert(mesh.indices.end(),
                          {here, next, next + sides, here, next + sides, here + sides});
    }
  }
}

void addTrunk(FigureMesh& mesh) {
  addPart(mesh, Limb::Body, Material::Bottom, 0,
          {{0.8F, 0.11F, 0.07F}, {0.92F, 0.172F, 0.112F}, {0.98F, 0.16F, 0.105F}});
  addPart(mesh, Limb::Body, Material::Top, 0,
          {{0.95F, 0.178F, 0.12F},
           {1.1F, 0.158F, 0.11F},
           {1.32F, 0.19F, 0.125F},
           {1.44F, 0.2F, 0.09F},
           {1.49F, 0.05F, 0.05F}});
  addPart(mesh, Limb::Body, Material::Skin, 0,
          {{1.47F, 0.047F, 0.047F},
           {1.53F, 0.052F, 0.065F, 0.015F},
           {1.6F, 0.082F, 0.098F, 0.015F},
           {1.7F, 0.08F, 0.095F, 0.01F}});
  addPart(mesh, Limb::Body, Material::Hair, 0,
          {{1.57F, 0.075F, 0.06F, -0.04F},
           {1.69F, 0.096F, 0.112F},
           {1.75F, 0.066F, 0.08F},
           {1.772F, 0, 0}});
}

/// `side` is 1 for the left, at +X, and -1 for the right.
void addLimbs(FigureMesh& mesh, float side) {
  const float hip = 0.088F * side;
  addPart(mesh, Limb::Thigh, Material::Bottom, hip,
          {{0.47F, 0.062F, 0.066F}, {0.92F, 0.092F, 0.1F}});
  addPart(mesh, Limb::Shin, Material::Bottom, hip,
          {{0.07F, 0.046F, 0.05F}, {0.52F, 0.064F, 0.068F}});
  addPart(mesh, Limb::Shin, Material::Shoe, hip,
          {{0, 0.055F, 0.14F, 0.045F}, {0.05F, 0.055F, 0.125F, 0.04F}, {0.1F, 0.03F, 0.03F}});
  const float shoulder = 0.222F * side;
  addPart(mesh, Limb::UpperArm, Material::Top, shoulder,
          {{1.11F, 0.046F, 0.048F}, {1.4F, 0.056F, 0.062F}, {1.455F, 0, 0}});
  addPart(mesh, Limb::Forearm, Material::Skin, shoulder,
          {{0.76F, 0.01F, 0.015F},
           {0.82F, 0.028F, 0.045F},
           {0.89F, 0.028F, 0.03F},
           {1.15F, 0.042F, 0.044F}});
}

void smoothNormals(FigureMesh& mesh) {
  for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
    FigureVertex& a = mesh.vertices[mesh.indices[index]];
    FigureVertex& b = mesh.vertices[mesh.indices[index + 1]];
    FigureVertex& c = mesh.vertices[mesh.indices[index + 2]];
    const Vec3 normal = glm::cross(b.position - a.position, c.position - a.position);
    for (FigureVertex* corner : {&a, &b, &c}) {
      corner->normal += normal;
    }
  }
  for (FigureVertex& vertex : mesh.vertices) {
    vertex.normal = glm::normalize(vertex.normal);
  }
}

}  // namespace

FigureMesh buildFigureMesh() {
  FigureMesh mesh;
  addTrunk(mesh);
  addLimbs(mesh, 1);
  addLimbs(mesh, -1);
  smoothNormals(mesh);
  return mesh;
}

}  // namespace throng
