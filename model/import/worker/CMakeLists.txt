# The readers crash or hang on some files, so only this helper program links them.

find_package(assimp REQUIRED)
find_library(THRONG_DRACO draco REQUIRED)
find_library(THRONG_QHULL qhull_r REQUIRED)
find_library(THRONG_STB stb REQUIRED)

# Debian 12 has cgltf only inside meshoptimizer's source.
throng_unpack(cgltf
  DEBIAN m/meshoptimizer/meshoptimizer_0.22+dfsg.orig.tar.xz
         eafe61c2e8840874cb9204f19fc9553d93221f722182ce79c0a1f8d960292470
  UPSTREAM https://github.com/zeux/meshoptimizer/archive/refs/tags/v0.22.tar.gz
           e296cf0685b6421f84bd8a44d0a3cca82a219500f11c793dfbb6087ec86bb1a3
  KEEP extern/cgltf.h)
# UniGLTF puts a node that has a parent in its scene. Viewers show it, and cgltf alone refuses it.
file(READ "${cgltf_source}/extern/cgltf.h" header)
string(REPLACE "if (data->scenes[i].nodes[j]->parent)" "if (0)" header "${header}")
file(CONFIGURE OUTPUT cgltf/cgltf.h CONTENT "${header}" @ONLY)
# glTF may write an integer as 1e2, which cgltf's own conversion reads as 1.
file(CONFIGURE OUTPUT cgltf.cpp CONTENT [[
#include <algorithm>
#include <cstdlib>
#define CGLTF_ATOI(text) static_cast<int>(std::clamp(std::atof(text), -2e9, 2e9))
#define CGLTF_ATOLL(text) static_cast<long long>(std::clamp(std::atof(text), -1e18, 1e18))
#define CGLTF_IMPLEMENTATION
#include <cgltf.h>
]])
add_library(cgltf STATIC "${CMAKE_CURRENT_BINARY_DIR}/cgltf.cpp")
target_include_directories(cgltf SYSTEM PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/cgltf")
target_compile_options(cgltf PRIVATE ${no_warnings})
# Its licence is at the end of the header.
install(FILES "${cgltf_source}/extern/cgltf.h"
  DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/throng/licences")

add_executable(throng-import main.cpp)
throng_add_folders(throng-import COLD . scene assimp gltf)
target_link_libraries(throng-import PRIVATE model Qt6::Gui assimp::assimp cgltf
  nlohmann_json::nlohmann_json $<LINK_ONLY:meshoptimizer::meshoptimizer>
  ${THRONG_DRACO} ${THRONG_QHULL} ${THRONG_STB})
target_precompile_headers(throng-import REUSE_FROM model)
