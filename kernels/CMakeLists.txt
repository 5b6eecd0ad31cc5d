file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB cuda_sources CONFIGURE_DEPENDS cuda/*.cpp)
file(GLOB no_cuda_sources CONFIGURE_DEPENDS no_cuda/*.cpp)

# Only the toolkit's headers are used: the driver is loaded at run time and compiles the kernels.
if(WARPSCOPE_CUDA)
    find_path(WARPSCOPE_CUDA_INCLUDE cudaTypedefs.h
              HINTS ${CUDAToolkit_ROOT} ENV CUDAToolkit_ROOT ENV CUDA_HOME ENV CUDA_PATH
              PATHS /usr/local/cuda /opt/cuda
              PATH_SUFFIXES include targets/${CMAKE_SYSTEM_PROCESSOR}-linux/include)
endif()
if(WARPSCOPE_CUDA AND WARPSCOPE_CUDA_INCLUDE)
    list(REMOVE_ITEM sources ${no_cuda_sources})
    add_library(warpscope_cuda_headers INTERFACE)
    target_include_directories(warpscope_cuda_headers SYSTEM INTERFACE ${WARPSCOPE_CUDA_INCLUDE})
else()
    list(REMOVE_ITEM sources ${cuda_sources})
    message(NOTICE "Building without the CUDA Toolkit: WarpScope will show recordings only. "
                   "For live measuring, install the toolkit (or set CUDA_HOME) and build again.")
endif()

add_library(warpscope_kernels STATIC ${sources})
target_link_libraries(warpscope_kernels PUBLIC warpscope_core
                      PRIVATE Boost::filesystem ${CMAKE_DL_LIBS} $<TARGET_NAME_IF_EXISTS:warpscope_cuda_headers>)
