# These tests start the built programs and link none of their code, so they outlive any change of it.
warpscope_gtest(release_tests cases LIBRARIES Boost::json ZLIB::ZLIB)
target_include_directories(release_tests PRIVATE ${PROJECT_SOURCE_DIR})
add_dependencies(release_tests warpscope-cli)

set(fake_driver_path "")
if(TARGET fake_cuda)
    add_dependencies(release_tests fake_cuda fake_nvidia_ml)
    set(fake_driver_path $<TARGET_FILE_DIR:fake_cuda>:$<TARGET_FILE_DIR:fake_nvidia_ml>)
endif()
if(WARPSCOPE_GUI)
    add_dependencies(release_tests warpscope)
endif()
target_compile_definitions(release_tests PRIVATE PROGRAMS_DIR="$<TARGET_FILE_DIR:warpscope-cli>"
                           FAKE_DRIVER_PATH="${fake_driver_path}" HAS_WINDOW=$<BOOL:${WARPSCOPE_GUI}>)
