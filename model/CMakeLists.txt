find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)

# Recast has the runtime's flags too, so that every machine bakes the same navmesh.
file(GLOB recast_sources "${recastnavigation_source}/Recast/Source/*.cpp")
add_library(recast STATIC ${recast_sources})
target_include_directories(recast SYSTEM PUBLIC "${recastnavigation_source}/Recast/Include")
target_compile_options(recast PRIVATE ${no_warnings})

add_library(model STATIC)
throng_add_folders(model geometry character mannequin bake populate
  COLD io document edit import character_set validate analysis compile)
target_link_libraries(model
  PUBLIC simcore Qt6::Core
  PRIVATE nlohmann_json::nlohmann_json recast)
# Their definitions would keep other targets from sharing the precompiled header.
target_link_libraries(model PRIVATE $<LINK_ONLY:meshoptimizer::meshoptimizer> $<LINK_ONLY:TBB::tbb>)
set_target_properties(model PROPERTIES AUTOMOC ON)
throng_precompile(model <QDir> <QFileInfo> <QObject>
  OWN <model/document/resolve.h> <model/document/transaction.h> <simcore/world/world.h>)

add_subdirectory(import/worker)
