#pragma once

#include "exporters/export.h"

namespace throng::inline exporters {

// The files that lie beside a manifest of bone textures.

constexpr const char* boneTexturesFormat = "throng-bone-textures";
/// Each file names this as its maker, so that it is known after its manifest has stopped naming it.
constexpr const char* boneTexturesMaker = "Throng's bone textures";

/// Adds a file of import settings for an OpenEXR image, without which Godot compresses it. One that
/// Godot has filled in with the same settings is left alone.
void addGodotSettings(ExportedFiles& files, const QString& image);

/// Fails if one of `siblings` would replace a file that no export of bone textures wrote.
Status checkSiblings(const QString& manifest, const ExportedFiles& siblings);

}  // namespace throng::inline exporters
