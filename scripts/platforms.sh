# shellcheck shell=bash disable=SC2154  # packages.sh sets the lists and the cache folder.
# Builds the runtime for each platform. Source packages.sh and debian_root.sh first, and call these
# from the top of the checkout.

# shellcheck disable=SC2034  # It is for the scripts that source this file.
platforms=(linux linux-clang windows aarch64 i686 wasm)

install_toolchain() {
  case $1 in
    linux) install_missing "${runtime_packages[@]}" g++ ;;
    linux-clang)
      install_missing "${runtime_packages[@]}" "clang-$llvm" "libc++-$llvm-dev" \
        "libc++abi-$llvm-dev"
      ;;
    windows) install_missing "${runtime_packages[@]}" g++-mingw-w64-x86-64-posix ;;
    aarch64) install_missing "${runtime_packages[@]}" g++-aarch64-linux-gnu ;;
    i686) install_missing "${runtime_packages[@]}" g++-i686-linux-gnu ;;
    wasm)
      if needs_root_for_wasm; then
        make_root "$cache_folder/debian13" trixie
        with_toolchain wasm bash -c 'source scripts/packages.sh && install_missing "$@"' - \
          "${runtime_packages[@]}" emscripten
      else
        install_missing "${runtime_packages[@]}" emscripten
      fi
      ;;
    *)
      echo "There is no platform \"$1\". There are: ${platforms[*]}" >&2
      return 2
      ;;
  esac
}

# Debian 12's Emscripten has no C++20 library, so Debian 13's is used, in a root folder.
needs_root_for_wasm() {
  [[ $debian_release == 12 ]]
}

# with_toolchain PLATFORM COMMAND...: runs the command where that platform's compiler is.
with_toolchain() {
  if [[ $1 == wasm ]] && needs_root_for_wasm; then
    in_root "$cache_folder/debian13" "${@:2}"
  else
    "${@:2}"
  fi
}

# build_runtime PLATFORM TARGET...: builds them in build-PLATFORM.
build_runtime() {
  install_toolchain "$1"
  with_toolchain "$1" cmake --preset "$1" >&2
  with_toolchain "$1" cmake --build "build-$1" --parallel "$(nproc)" --target "${@:2}" >&2
}

# sdk_of PLATFORM: prints the path of the archive that the target `sdk` has made.
sdk_of() {
  local name
  name=$(sed -n 's/^set(CPACK_PACKAGE_FILE_NAME "\(.*\)")$/\1/p' "build-$1/CPackConfig.cmake")
  ls "$PWD/build-$1/$name".*
}
