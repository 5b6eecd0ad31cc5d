# Built with the tests, but never run by them: their figures depend on the machine.
add_executable(probe_benchmark probe_benchmark.cpp)
target_link_libraries(probe_benchmark PRIVATE warpscope_kernels)
