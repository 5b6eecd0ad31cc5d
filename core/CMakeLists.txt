file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(warpscope_core STATIC ${sources})
target_include_directories(warpscope_core PUBLIC ${PROJECT_SOURCE_DIR} PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_compile_definitions(warpscope_core PUBLIC WARPSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(warpscope_core PUBLIC Boost::headers fmt::fmt-header-only Threads::Threads
                      PRIVATE Boost::json ZLIB::ZLIB)
# A table can be longer than the 65,536 characters that the standard guarantees for a literal.
target_compile_options(warpscope_core PRIVATE -Wno-overlength-strings)
