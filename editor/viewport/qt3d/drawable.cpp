#include "editor/viewport/qt3d/drawable.h"

#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QParameter>

#include <glm/gtc/type_ptr.hpp>

namespace throng::inline editor::qt3d {

using Qt3DCore::QAttribute;

QMatrix4x4 toQt(const glm::mat4& matrix) {
  return QMatrix4x4(glm::value_ptr(matrix)).transposed();
}

Drawable::Drawable(Qt3DRender::QEffect* effect, const VertexLayout& vertex,
                   const VertexLayout& instance)
    : transform_(new Qt3DRender::QParameter("placeInWorld", QMatrix4x4())),
      instanceCount_(instance.empty() ? 1 : 0) {
  renderer_->setGeometry(new Qt3DCore::QGeometry);
  // Nothing is culled, so any bounds will do. Without them, Qt 3D recomputes bounds at each change.
  renderer_->setMinPoint({-1, -1, -1});
  renderer_->setMaxPoint({1, 1, 1});
  vertices_ = addBuffer(vertex, 0);
  instances_ = addBuffer(instance, 1);
  renderer_->geometry()->setBoundingVolumePositionAttribute(renderer_->geometry()->attributes()[0]);
  material_->setEffect(effect);
  material_->addParameter(transform_);
  entity_->addComponent(renderer_);
  entity_->addComponent(material_);
  setCounts(0, instanceCount_);
}

void Drawable::setIndices(std::span<const std::uint32_t> indices) {
  indices_ = new Qt3DCore::QBuffer(renderer_->geometry());
  indices_->setData(bytesOf(indices));
  auto* attribute = new QAttribute(indices_, QAttribute::UnsignedInt, 1, indices.size());
  attribute->setAttributeType(QAttribute::IndexAttribute);
  renderer_->geometry()->addAttribute(attribute);
  setCounts(indices.size(), instanceCount_);
}

void Drawable::addUniform(const QString& name, const QVariant& value) {
  material_->addParameter(new Qt3DRender::QParameter(name, value));
}

void Drawable::setTransform(const glm::mat4& transform) {
  transform_->setValue(toQt(transform));
}

Qt3DCore::QBuffer* Drawable::addBuffer(const VertexLayout& layout, unsigned divisor) {
  auto* buffer = new Qt3DCore::QBuffer(renderer_->geometry());
  unsigned stride = 0;
  for (const auto& [name, floats] : layout) {
    stride += floats * sizeof(float);
  }
  unsigned offset = 0;
  for (const auto& [name, floats] : layout) {
    auto* attribute = new QAttribute(buffer, name, QAttribute::Float, floats, 0, offset, stride);
    attribute->setDivisor(divisor);
    renderer_->geometry()->addAttribute(attribute);
    offset += floats * sizeof(float);
  }
  return buffer;
}

void Drawable::setCounts(std::size_t corners, std::size_t instances) {
  cornerCount_ = corners;
  instanceCount_ = instances;
  renderer_->setVertexCount(static_cast<int>(corners));
  renderer_->setInstanceCount(static_cast<int>(instances));
  entity_->setEnabled(corners > 0 && instances > 0);
}

}  // namespace throng::inline editor::qt3d
