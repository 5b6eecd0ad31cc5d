# Built with the tests, but never run by them: their results depend on the machine.
foreach(benchmark builder_benchmark probe_benchmark dot_benchmark snippet_benchmark estimate_benchmark
        launch_benchmark product_benchmark)
    add_executable(${benchmark} ${benchmark}.cpp)
    target_link_libraries(${benchmark} PRIVATE warpscope_kernels)
endforeach()

foreach(benchmark pattern_benchmark spawn_benchmark)
    add_executable(${benchmark} ${benchmark}.cpp)
    target_link_libraries(${benchmark} PRIVATE warpscope_core)
endforeach()
target_compile_definitions(pattern_benchmark PRIVATE WARPSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(TARGET warpscope_cuda_headers)
    add_executable(loop_benchmark loop_benchmark.cpp)
    target_link_libraries(loop_benchmark PRIVATE warpscope_kernels warpscope_cuda_headers)

    find_package(CUDAToolkit QUIET)
endif()
if(TARGET CUDA::cublasLt)
    add_executable(cublas_baseline cublas_baseline.cpp)
    target_link_libraries(cublas_baseline PRIVATE warpscope_kernels CUDA::cublasLt CUDA::cudart)
endif()

if(WARPSCOPE_GUI)
    find_package(Qt6 REQUIRED COMPONENTS Widgets)
    foreach(benchmark gui_benchmark files_benchmark)
        add_executable(${benchmark} ${benchmark}.cpp)
        target_link_libraries(${benchmark} PRIVATE warpscope_gui warpscope_kernels)
    endforeach()
endif()
