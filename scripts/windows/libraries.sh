# shellcheck shell=bash
# Cross-builds the libraries that the Windows programs link, from Debian's sources. Source it after common.sh.

# Qt takes about half an hour, so the libraries are kept outside the tree and shared by every clone.
windows_cache=${WARPSCOPE_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/warpscope-windows}
windows_prefix=$windows_cache/prefix
cross_options=(-G Ninja --toolchain "$root/scripts/windows/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release
    "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG" -DCMAKE_FIND_ROOT_PATH="$windows_prefix" --log-level=NOTICE)

# moc, rcc and lrelease come from the Qt of the machine that builds.
host_cmake_packages=/usr/lib/$(uname -m)-linux-gnu/cmake
host_qt=(-DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="$host_cmake_packages")

# apt-get with a private list that asks the system's own Debian archive for the release's sources.
apt_for_sources() {
    local state=$windows_cache/apt
    local options=(-o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state" -o APT::Sandbox::User="$(id -un)")
    if [[ ! -e $state/is-updated ]]; then
        local release
        release=$(source /etc/os-release && echo "$VERSION_CODENAME")
        mkdir -p "$state/lists/partial"
        # shellcheck disable=SC2016
        apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
            "Release: $release" 'Component: main' | head -n 1 >"$state/sources.list"
        apt-get "${options[@]}" update -qq --error-on=any
        touch "$state/is-updated"
    fi
    apt-get "${options[@]}" "$@"
}

# unpack_source PACKAGE: leaves the patched source in $windows_cache/sources/PACKAGE, and its licence in the prefix.
unpack_source() {
    local folder=$windows_cache/sources/$1
    [[ ! -d $folder ]] || return 0
    rm -rf "$folder.part"
    mkdir -p "$folder.part"
    (cd "$folder.part" && apt_for_sources source -qq "$1" >/dev/null)
    install -D -m 644 "$folder.part"/*/debian/copyright "$windows_prefix/licenses/$1.txt"
    mv "$folder.part"/*/ "$folder"
    rm -rf "$folder.part"
}

# cross_install NAME SOURCE_FOLDER CMAKE_OPTION...
cross_install() {
    local folder=$windows_cache/builds/$1
    cmake -S "$2" -B "$folder" "${cross_options[@]}" -DCMAKE_INSTALL_PREFIX="$windows_prefix" "${@:3}"
    cmake --build "$folder" --parallel "$(nproc)"
    cmake --install "$folder" >/dev/null
}

install_cross_compiler() {
    if ! command -v apt-get >/dev/null; then
        echo "The Windows build needs Debian's packages and sources, and this system has no apt." >&2
        return 1
    fi
    install_build_packages
    install_missing g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev
}

# Boost, {fmt} and the CUDA Toolkit's headers, which is all that warpscope-cli needs.
provide_core_libraries() {
    mkdir -p "$windows_prefix/include"
    ln -sfn /usr/include/boost /usr/include/fmt "$windows_prefix/include/"
    local toolkit
    for toolkit in /opt/cuda /usr /usr/local/cuda "${CUDA_HOME:-}"; do
        if [[ -e $toolkit/include/cudaTypedefs.h ]]; then
            ln -sf "$toolkit"/include/{cuda.h,cudaTypedefs.h} "$windows_prefix/include/"
        fi
    done
    # The sources must be those of the installed headers.
    local package version sources=$windows_cache/sources/boost
    read -r package version < <(dpkg-query --show --showformat='${source:Package} ${source:Upstream-Version}\n' \
        "$(dpkg-query --search /usr/include/boost/version.hpp | cut -d: -f1)")
    [[ ! -e $windows_prefix/boost-$version-is-built ]] || return 0
    rm -rf "$sources"
    mkdir -p "$sources"
    (cd "$sources" && apt_for_sources source -qq --download-only "$package" >/dev/null)
    # Unpacking all of Boost would take longer than compiling these three.
    tar -xf "$sources"/*.orig.tar.* -C "$sources" --strip-components=1 --wildcards \
        '*/libs/filesystem/src' '*/libs/json/src' '*/libs/program_options/src'
    cross_install boost "$root/scripts/windows/libraries" -DBOOST_SOURCES="$sources" -DBOOST_VERSION="$version"
    install -D -m 644 "/usr/share/doc/lib$package-dev/copyright" "$windows_prefix/licenses/boost.txt"
    touch "$windows_prefix/boost-$version-is-built"
    rm -rf "$windows_cache/builds/boost" "$sources"
}

require_cuda_headers() {
    if [[ ! -e $windows_prefix/include/cudaTypedefs.h ]]; then
        echo "Measuring needs the CUDA Toolkit's headers: install it, or set CUDA_HOME." >&2
        return 1
    fi
}

provide_googletest() {
    [[ -e $windows_prefix/lib/libgmock.a ]] || cross_install googletest /usr/src/googletest -DCMAKE_CXX_FLAGS_RELEASE=
}

provide_qcustomplot() {
    [[ ! -e $windows_prefix/lib/libQCustomPlotQt6.a ]] || return 0
    unpack_source qcustomplot
    cross_install qcustomplot "$root/scripts/windows/libraries" "${host_qt[@]}" \
        -DQCUSTOMPLOT_SOURCES="$windows_cache/sources/qcustomplot"
}

provide_qt() {
    [[ ! -e $windows_prefix/qt-is-built ]] || return 0
    install_missing qt6-base-dev-tools
    unpack_source libpng1.6
    cross_install libpng "$windows_cache/sources/libpng1.6" -DPNG_SHARED=OFF -DPNG_EXECUTABLES=OFF -DPNG_TESTS=OFF
    unpack_source qt6-base
    # Debian removes wintab.h, which tablet events need, and the bundled zlib, libpng, libjpeg and FreeType.
    local feature features=(-DFEATURE_system_zlib=ON -DFEATURE_system_png=ON)
    for feature in network sql dbus opengl opengl_dynamic dynamicgl freetype jpeg tabletevent \
        concurrent xml testlib vulkan; do
        features+=("-DFEATURE_$feature=OFF")
    done
    cross_install qt "$windows_cache/sources/qt6-base" -DBUILD_SHARED_LIBS=OFF -DINPUT_opengl=no "${features[@]}" \
        "${host_qt[@]}"
    touch "$windows_prefix/qt-is-built"
    rm -rf "$windows_cache/builds/qt" "$windows_cache/sources/qt6-base"
}

# cross_configure FOLDER CMAKE_OPTION...: configures WarpScope itself.
cross_configure() {
    cmake -S "$root" -B "$1" "${cross_options[@]}" -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=64 \
        -DCMAKE_COMPILE_WARNING_AS_ERROR=ON "${@:2}"
}

cross_build() {
    cross_configure "$@"
    cmake --build "$1" --parallel "$(nproc)"
}
