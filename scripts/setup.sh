# Sourced by ./dev: installs what is missing, and builds. Each step is quick when it has nothing to do.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/sluice
python=$cache/tools/bin/python
peers=${SLUICE_PEERS:-$cache/peers}
export SLUICE_BUILD=${SLUICE_BUILD:-$root/build} SLUICE_CACHE=$cache PYTHONDONTWRITEBYTECODE=1

build_packages=(
  cmake ninja-build ccache clang-22 lld-22 liblld-22-dev llvm-22-dev llvm-22-tools libmlir-22-dev mlir-22-tools
  zlib1g-dev libzstd-dev flatbuffers-compiler libflatbuffers-dev doctest-dev python3-venv git make g++-12
  libclang-rt-22-dev spirv-tools spirv-headers libvulkan-dev mesa-vulkan-drivers vulkan-validationlayers
  libprotobuf-dev protobuf-compiler libpolly-22-dev
)
test_packages=(
  pkgconf gdb linux-perf qemu-user libc6-dev-arm64-cross libgcc-12-dev-arm64-cross libstdc++-12-dev-arm64-cross
)
windows_packages=(g++-mingw-w64-x86-64-posix wine64)
lint_packages=(clang-format-22 clang-tidy-22 libclang-22-dev g++-mingw-w64-x86-64-posix)

install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "dev: this is not Debian, so install the equivalents of: $*" >&2
    return
  fi
  local installed package missing=() sudo=()
  installed=$(dpkg-query --show --showformat='${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
  for package; do
    grep -qxF "$package installed" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "dev: installing ${missing[*]}" >&2
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get -qq update >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "${missing[@]}" >/dev/null
}

# install_venv FOLDER REQUIREMENTS [FLAG OF PIP]... The copy of the requirements is made last, so an interrupted
# installation is taken up again.
install_venv() {
  cmp -s "$2" "$1/requirements.txt" && return
  echo "dev: installing Python packages in $1" >&2
  /usr/bin/python3 -m venv "$1"
  "$1/bin/python" -m pip install --quiet --requirement "$2" "${@:3}" >&2
  cp "$2" "$1/requirements.txt"
}

# set_up [MORE PACKAGES]
set_up() {
  install_packages "${build_packages[@]}" "$@"
  install_venv "$cache/tools" "$root/scripts/requirements.txt"
  # Every build that this starts then finds the same ONNX.
  SLUICE_ONNX_SOURCES=$(echo "$cache"/tools/lib/python3*/site-packages/onnx)
  export SLUICE_ONNX_SOURCES
}

# install_from_conda NAME TESTS PACKAGE... The mark is made last, so an interrupted installation is taken up again.
install_from_conda() {
  local folder=$cache/$1 tests=$2 packages=("${@:3}")
  [[ -f $folder/complete ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "dev: micromamba is not on the PATH, so the tests of $tests will be skipped" >&2
    return
  fi
  echo "dev: installing ${packages[*]} in $folder" >&2
  rm -rf "$folder"
  if micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "${packages[@]}" >&2; then
    touch "$folder/complete"
  else
    rm -rf "$folder"
    echo "dev: that failed, so the tests of $tests will be skipped" >&2
  fi
}

# Debian 12's lavapipe, validation layer and SPIRV-Tools are too old for cooperative matrices.
set_up_newer_vulkan() {
  install_from_conda vulkan "cooperative matrices" 'mesa-lavapipe>=26' spirv-tools vulkan-validation-layers
}

# Debian cannot install two versions of MLIR at once.
set_up_older_mlir() {
  local version
  for version in 19 21; do
    install_from_conda "mlir-$version" "MLIR $version" "mlir=$version" "llvmdev=$version"
  done
}

# set_up_tests [ARGUMENTS OF ./dev test]. Only the suite `windows` needs the large packages.
set_up_tests() {
  [[ " $* " =~ \ (--full|windows)\  ]] && test_packages+=("${windows_packages[@]}")
  set_up "${test_packages[@]}"
  install_venv "$cache/cuda" "$root/scripts/cuda-requirements.txt" --no-deps
  set_up_newer_vulkan
  [[ " $* " != *" --full "* ]] || { set_up_older_mlir; set_up_peers; }
}

# An environment that the user names is used as it is.
set_up_peers() {
  [[ -n ${SLUICE_PEERS:-} ]] || install_venv "$peers" "$root/test/bench/requirements.txt"
}

# A build folder that is already configured keeps its settings.
configure() {
  [[ -f $SLUICE_BUILD/build.ninja ]] && return
  # ccache takes a precompiled header only with these allowances.
  local launcher="env;CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime;ccache"
  cmake -S "$root" -B "$SLUICE_BUILD" -G Ninja --log-level=WARNING \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH="$(llvm-config-22 --prefix)" \
    -DCMAKE_C_COMPILER=clang-22 -DCMAKE_CXX_COMPILER=clang++-22 \
    -DCMAKE_{C,CXX}_COMPILER_LAUNCHER="$launcher" -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" \
    -DCMAKE_{EXE,SHARED,MODULE}_LINKER_FLAGS=-fuse-ld=lld-22 >&2
}

build() {
  configure
  # The newer SPIRV-Tools may have been installed, or removed, since the folder was configured.
  local newer=
  [[ -f $cache/vulkan/complete ]] && newer=$cache/vulkan
  if ! grep -qxF "SLUICE_TEST_SPIRV_TOOLS:PATH=$newer" "$SLUICE_BUILD/CMakeCache.txt"; then
    cmake -B "$SLUICE_BUILD" -S "$root" --log-level=WARNING -DSLUICE_TEST_SPIRV_TOOLS:PATH="$newer" >&2
  fi
  ninja -C "$SLUICE_BUILD" -j "$(nproc)" "$@" >&2
}

build_tools() {
  build sluice-verify sluice-compile sluice-run
}
