#pragma once

#include <span>

#include <QMatrix4x4>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>

#include <glm/mat4x4.hpp>

namespace throng::inline editor::qt3d {

/// Shader inputs by name, each with its number of floats, in the order of a struct's members.
using VertexLayout = std::vector<std::pair<const char*, unsigned>>;

QMatrix4x4 toQt(const glm::mat4& matrix);

/// Triangles that are drawn with one call. It is in the scene from `show` until it is destroyed.
class Drawable {
 public:
  /// A vertex starts with three floats. With an instance layout, the triangles are drawn once for
  /// each instance.
  Drawable(Qt3DRender::QEffect* effect, const VertexLayout& vertex,
           const VertexLayout& instance = {});

  /// Qt 3D 6.4 crashes when nodes are made inside a live entity, so call this last.
  void show(Qt3DCore::QEntity* root) { entity_->setParent(root); }

  template <class Vertex>
  void setVertices(std::span<const Vertex> vertices) {
    vertices_->setData(bytesOf(vertices));
    if (indices_ == nullptr) {
      setCounts(vertices.size(), instanceCount_);
    }
  }

  template <class Instance>
  void setInstances(std::span<const Instance> instances) {
    instances_->setData(bytesOf(instances));
    setCounts(cornerCount_, instances.size());
  }

  /// Call these two only before `show`.
  void setIndices(std::span<const std::uint32_t> indices);
  void addUniform(const QString& name, const QVariant& value);
  void setTransform(const glm::mat4& transform);

 private:
  template <class T>
  static QByteArray bytesOf(std::span<const T> items) {
    return {reinterpret_cast<const char*>(items.data()),
            static_cast<qsizetype>(items.size_bytes())};
  }

  Qt3DCore::QBuffer* addBuffer(const VertexLayout& layout, unsigned divisor);
  void setCounts(std::size_t corners, std::size_t instances);

  std::unique_ptr<Qt3DCore::QEntity> entity_ = std::make_unique<Qt3DCore::QEntity>();
  Qt3DRender::QGeometryRenderer* renderer_ = new Qt3DRender::QGeometryRenderer;
  Qt3DRender::QMaterial* material_ = new Qt3DRender::QMaterial;
  Qt3DRender::QParameter* transform_;
  Qt3DCore::QBuffer* vertices_;
  Qt3DCore::QBuffer* instances_;
  Qt3DCore::QBuffer* indices_ = nullptr;
  std::size_t cornerCount_ = 0;
  std::size_t instanceCount_;
};

}  // namespace throng::inline editor::qt3d
