#pragma once

#include "model/character/character_asset.h"
#include "model/document/level.h"
#include "model/import/importer.h"
#include "simcore/pack/container.h"

namespace throng::inline model {

/// A level's characters and props. The preview's pack holds their rigs, and no meshes.
struct CharacterSet {
  struct CharacterProblem {
    Id object;
    std::string text;
    bool isFatal = true;
  };

  /// Assets by character id. The empty id is the mannequin, which also stands in for any character
  /// that could not be read.
  std::map<Id, CharacterAssetPtr> assets;
  std::map<std::string, SkinPtr>
      props;  ///< Keyed by an attachment's `staticMesh`, or a vehicle's `mesh`.
  std::vector<CharacterProblem> complaints;
  SectionPtr section;

  /// Returns a character's asset, or the mannequin if the id is not a character's.
  const CharacterAsset& assetOf(const Id& character) const;
  /// Returns the rigs in the order that a pack stores them.
  std::vector<const Rig*> rigs() const;
};

using CharacterSetPtr = std::shared_ptr<const CharacterSet>;

/// Builds a level's character set, reusing whatever has not changed since the last build.
class CharacterSetBuilder {
 public:
  CharacterSetPtr bake(const Level& level, Importer& importer, const Job& job);

 private:
  struct Entry {
    RecordPtr record;
    std::vector<ImportedCharacterPtr> sources;
    std::vector<std::vector<TexturePtr>> textures;  ///< For each of its materials.
    CharacterAssetPtr plain;  ///< The model, before any property has been applied.
    CharacterAssetPtr asset;
    std::vector<CharacterSet::CharacterProblem> complaints;
  };

  Entry bakeCharacter(const Level& level, const Id& id, Importer& importer, const Job& job);
  void addProps(CharacterSet& characterSet, const Level& level, Importer& importer, const Job& job);

  std::map<Id, Entry> characters_;
  std::map<ImportedCharacterPtr, SkinPtr> props_;
  CharacterSetPtr last_;
};

}  // namespace throng::inline model
