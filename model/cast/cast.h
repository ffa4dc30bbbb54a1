#pragma once

#include "model/character/actor.h"
#include "model/document/level.h"
#include "model/import/importer.h"
#include "simcore/pack/container.h"

namespace throng {

/// A level's characters and props. The preview's pack holds their rigs, and no meshes.
struct Cast {
  struct Complaint {
    Id object;
    std::string text;
    bool isFatal = true;
  };

  /// By the character's id, or an empty one for the mannequin, who also stands in for any
  /// character that could not be read.
  std::map<Id, ActorPtr> actors;
  std::map<std::string, SkinPtr> props;  ///< By an attachment's `staticMesh`.
  std::vector<Complaint> complaints;
  SectionPtr section;

  /// The mannequin, for an id that is not a character's.
  const Actor& actorOf(const Id& character) const;
  /// In the order of a pack's.
  std::vector<const Rig*> rigs() const;
};

using CastPtr = std::shared_ptr<const Cast>;

/// Keeps what has not changed since its last level.
class CastBaker {
 public:
  CastPtr bake(const Level& level, Importer& importer, const Job& job);

 private:
  struct Entry {
    RecordPtr record;
    std::vector<PuppetPtr> sources;
    ActorPtr plain;  ///< The model, before any property has been applied.
    ActorPtr actor;
    std::vector<Cast::Complaint> complaints;
  };

  Entry bakeCharacter(const Level& level, const Id& id, Importer& importer, const Job& job);
  void addProps(Cast& cast, const Level& level, Importer& importer, const Job& job);

  std::map<Id, Entry> characters_;
  std::map<PuppetPtr, SkinPtr> props_;
  CastPtr last_;
};

}  // namespace throng
