# shellcheck shell=bash
# What the scripts share: installing what is missing, and building. Source it; it leaves the folder as it is.

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
build=$root/build/release

# A unity batch includes its .cpp files, so the header filter is what lets their findings through.
# A third of the time would go on library templates that are never used, so those are parsed only on demand.
tidy_options=(--quiet --config-file="$root/.clang-tidy"
    --header-filter="^$(sed 's/[][\.*^$+?(){}|]/\\&/g' <<<"$root")/(app|core|kernels|tests)/"
    --extra-arg=-w --extra-arg=-fno-caret-diagnostics --extra-arg=-fdelayed-template-parsing)

# install_missing PACKAGE...
install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt, so nothing is installed. It needs the equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=() confirm=(--yes)
    for package; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing with apt: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. Have them installed, then run this again." >&2
            return 1
        fi
        as_root=(sudo)
    fi
    # One unreachable third-party repository is no reason to give up.
    "${as_root[@]}" apt-get update -qq || echo "Going on with the package lists as they are." >&2
    # Debian 12's Boost 1.81 displaces its Boost 1.74. Someone at a terminal is asked before anything is removed.
    if [[ -t 0 && $(apt-get install --simulate --no-install-recommends "${missing[@]}") == *$'\nRemv '* ]]; then
        confirm=()
    fi
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -q "${confirm[@]}" --no-install-recommends "${missing[@]}"
}

install_build_packages() {
    # Debian 12's default Boost is too old for Boost.JSON as it is used here.
    local boost=
    if grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release; then
        boost=1.81
    fi
    install_missing g++ cmake ninja-build \
        qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins libqcustomplot-dev libgl-dev \
        libboost{,-filesystem,-json,-program-options}"$boost"-dev libfmt-dev zlib1g-dev libgtest-dev libgmock-dev \
        fonts-inter fonts-dejavu-core fonts-noto-cjk qt6-translations-l10n
}

# build_release TARGET...
build_release() {
    # A newer compiler's new warning should fail CI, not someone's first start.
    local leniency=(--compile-no-warning-as-error)
    [[ -z ${CI:-} ]] || leniency=()
    cmake -S "$root" --preset release "${leniency[@]}" --log-level=NOTICE
    cmake --build "$build" --parallel "$(nproc)" --target "$@"
}

# provide_tool VARIABLE PROGRAM MAJOR PACKAGE
# Exports the path of a PROGRAM from CUDA release MAJOR (a pattern), from this machine or else from conda-forge.
provide_tool() {
    local variable=$1 program=$2 major=$3 package=$4
    local prefix=$root/build/tools/${package/=/-} candidate
    [[ -z ${!variable:-} ]] || return 0
    for candidate in "$(command -v "$program")" {"${CUDA_HOME:-/usr/local/cuda}",/usr/local/cuda*,"$prefix"}/bin/"$program"; do
        if [[ -x $candidate && $("$candidate" --version 2>/dev/null) =~ release\ ($major)[.,] ]]; then
            export "$variable=$candidate"
            return
        fi
    done
    if command -v micromamba >/dev/null; then
        echo "Installing $package from conda-forge into $prefix" >&2
        # The tools need only the system's C library; their packages would bring a whole compiler along.
        if micromamba create --yes --quiet --no-deps --prefix "$prefix" --channel conda-forge "$package" &&
            "$prefix/bin/$program" --version >/dev/null; then
            export "$variable=$prefix/bin/$program"
            return
        fi
    fi
    echo "The audit tests that need $program from $package will be skipped." \
        "To run them, set $variable to its path or put micromamba on PATH." >&2
    [[ -z ${CI:-} ]] || { echo "CI does not run without them." >&2; return 1; }
    # Otherwise the tests would find, on PATH, the release that was just passed over.
    export "$variable=none"
}

# The tests that compile CUDA C++ are skipped without nvcc, except in CI, which installs it as a user would.
provide_nvcc() {
    provide_tool WARPSCOPE_CUOBJDUMP cuobjdump '1[3-9]' cuda-cuobjdump=13.0
    [[ -n ${WARPSCOPE_NVCC:-} ]] || command -v nvcc >/dev/null || [[ -x ${CUDA_HOME:-/usr/local/cuda}/bin/nvcc ]] ||
        [[ -z ${CI:-} ]] || "$root/scripts/install-nvcc"
}

provide_cuda_tools() {
    provide_tool WARPSCOPE_NVDISASM nvdisasm '1[3-9]' cuda-nvdisasm
    provide_tool WARPSCOPE_PTXAS ptxas '1[3-9]' cuda-nvcc-tools=13.0
    # CUDA 13 dropped sm_50 to sm_72.
    provide_tool WARPSCOPE_PTXAS_12 ptxas '12\.9' cuda-nvcc-tools=12.9
    provide_tool WARPSCOPE_NVDISASM_12 nvdisasm '12\.9' cuda-nvdisasm=12.9
}
