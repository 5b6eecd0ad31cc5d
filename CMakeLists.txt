cmake_minimum_required(VERSION 3.25)
project(WarpScope VERSION 0.3.0 LANGUAGES CXX
        DESCRIPTION "Measures GPU instructions against their theoretical peak")

option(WARPSCOPE_GUI "Build the Qt program as well as warpscope-cli" ON)
option(WARPSCOPE_CUDA "Measure live GPUs when the CUDA Toolkit is found" ON)
option(WARPSCOPE_TESTS "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The tests' fake driver is a shared library that links the project's static ones.
set(CMAKE_POSITION_INDEPENDENT_CODE ${WARPSCOPE_TESTS})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
if(MSVC)
    add_compile_options(/utf-8 /bigobj)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers)
    # Position-independent code would otherwise inline no function that has a name in other files.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endif()
# GCC 12 raises these falsely inside std::vector and std::string when it optimises.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-free-nonheap-object> $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

# Source folders named after a system are built only for it.
if(WIN32)
    set(other_system posix)
    enable_language(RC)
    add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX _CRT_SECURE_NO_WARNINGS)
    # The stack that Linux gives, on which the limits on nesting and on lengths rely.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,-Wl$<COMMA>--stack$<COMMA>8388608>)
    # A Windows program's files lie beside it.
    set(CMAKE_INSTALL_BINDIR .)
else()
    set(other_system windows)
endif()

include(GNUInstallDirs)
# Static Boost and zlib and header-only fmt let warpscope-cli be copied to a GPU server as one file.
set(Boost_USE_STATIC_LIBS ON)
set(ZLIB_USE_STATIC_LIBS ON)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS filesystem json program_options)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(kernels)
add_subdirectory(app)

set(CPACK_PACKAGE_NAME warpscope)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
if(WIN32)
    include(resources/windows/packaging.cmake)
else()
    include(resources/desktop/packaging.cmake)
endif()
include(CPack)

if(WARPSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
