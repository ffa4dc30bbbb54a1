# shellcheck shell=bash
# shellcheck disable=SC2034  # The variables are for the scripts that source this file.
# The Debian packages that the other scripts need, and how to get them.

debian_release=$(cut -d . -f 1 /etc/debian_version 2>/dev/null || true)
llvm=$([[ $debian_release == 12 ]] && echo 16 || echo 19)
export THRONG_CLANG_SUFFIX=${debian_release:+-$llvm}  # For CMakePresets.json.

runtime_packages=(cmake ninja-build ccache libflatbuffers-dev flatbuffers-compiler)
build_packages=(
  "${runtime_packages[@]}" g++ mold
  qt6-base-dev qt6-3d-dev qt6-svg-dev qt6-qpa-plugins
  qt6-image-formats-plugins libgl1-mesa-dri fonts-inter
  libassimp-dev libcli11-dev libdraco-dev libmeshoptimizer-dev libmuparser-dev libqhull-dev
  libstb-dev libtbb-dev libtinyexr-dev libtinygltf-dev nlohmann-json3-dev zlib1g-dev
)
if [[ $debian_release == 12 ]]; then
  build_packages+=(libqt6opengl6-dev)
else
  build_packages+=(qt6-svg-plugins)
fi
test_packages=(
  assimp-testmodels git librapidcheck-dev librecast-dev valgrind xdotool xvfb
  libsdl2-dev mono-mcs mono-runtime desktop-file-utils dpkg-dev file pkgconf
)
command -v npm >/dev/null || test_packages+=(nodejs npm)
sanitizer_packages=("clang-$llvm" "libclang-rt-$llvm-dev" "llvm-$llvm")
# Another version of these would format and object differently, so .ci/run is for Debian 12.
lint_packages=(clang-format-16 clang-tidy-22 flake8 mypy python3 shellcheck)

# Downloads, other toolchains and the results of clang-tidy are kept here.
cache_folder=${XDG_CACHE_HOME:-$HOME/.cache}/throng
export THRONG_DOWNLOADS=${THRONG_DOWNLOADS:-$cache_folder/sources}

# Installs those of the named packages that are missing, through sudo when not root.
install_missing() {
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here, so make sure that you have the equivalents of: $*" >&2
    return 0
  fi
  local package installed missing=() as_root=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    if [[ $'\n'$installed$'\n' != *$'\n'"installed $package"$'\n'* ]]; then
      missing+=("$package")
    fi
  done
  if ((${#missing[@]} == 0)); then
    return 0
  fi
  echo "Installing with apt: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. Install them as root, then try again." >&2
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}

# The readers that test the exports, from npm. Call it from the top of the checkout.
install_node_modules() {
  if [[ ! tests/exports/node_modules/.package-lock.json -nt tests/exports/package-lock.json ]]; then
    npm ci --prefix tests/exports --no-audit --no-fund >&2
  fi
}
