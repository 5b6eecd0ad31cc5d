find_package(GTest REQUIRED)
include(GoogleTest)

# warpscope_gtest(NAME FOLDER [LABEL label] LIBRARIES ...): one GoogleTest program from a folder's sources.
function(warpscope_gtest name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" LABEL LIBRARIES)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
    target_compile_definitions(${name} PRIVATE WARPSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Optimising test bodies costs more build time than it saves.
    target_compile_options(${name} PRIVATE -O0)
    if(NOT arg_LABEL)
        set(arg_LABEL cpu)
    endif()
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${arg_LABEL})
endfunction()

warpscope_gtest(core_tests core LIBRARIES warpscope_core)
warpscope_gtest(kernels_tests kernels LIBRARIES warpscope_kernels)
warpscope_gtest(gpu_tests gpu LABEL gpu LIBRARIES warpscope_kernels)
add_subdirectory(faults)
add_subdirectory(benchmark)
add_subdirectory(app)
