file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(warpscope_core STATIC ${sources})
target_include_directories(warpscope_core PUBLIC ${PROJECT_SOURCE_DIR} PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_compile_definitions(warpscope_core PUBLIC WARPSCOPE_VERSION="${PROJECT_VERSION}" PRIVATE ZLIB_CONST)
target_link_libraries(warpscope_core PUBLIC Boost::headers fmt::fmt-header-only Threads::Threads
                      PRIVATE Boost::filesystem Boost::json ZLIB::ZLIB ${CMAKE_DL_LIBS})
# Boost.Process looks for vfork() through feature macros that glibc no longer sets.
target_compile_definitions(warpscope_core PRIVATE BOOST_POSIX_HAS_VFORK=1)
# A table can be longer than the 65,536 characters that the standard guarantees for a literal.
target_compile_options(warpscope_core PRIVATE -Wno-overlength-strings)
