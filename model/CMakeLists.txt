find_package(assimp REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(RecastNavigation REQUIRED COMPONENTS Recast)
find_package(TBB REQUIRED)

throng_add_library(model io document edit geometry import character mannequin cast bake
  validate analysis)
target_link_libraries(model
  PUBLIC simcore Qt6::Core
  PRIVATE nlohmann_json::nlohmann_json RecastNavigation::Recast TBB::tbb)
# Its definitions would keep other targets from sharing the precompiled header.
target_link_libraries(model PRIVATE $<LINK_ONLY:meshoptimizer::meshoptimizer>)
set_target_properties(model PROPERTIES AUTOMOC ON)
target_precompile_headers(model PRIVATE ${THRONG_COMMON_HEADERS} <QDir> <QFileInfo> <QObject>)

# Assimp crashes on some valid files, so only this helper program links it.
file(GLOB worker_sources CONFIGURE_DEPENDS import/worker/*.cpp)
add_executable(throng-import ${worker_sources})
target_link_libraries(throng-import PRIVATE model assimp::assimp nlohmann_json::nlohmann_json)
target_precompile_headers(throng-import REUSE_FROM model)
