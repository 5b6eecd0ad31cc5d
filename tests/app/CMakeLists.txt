add_subdirectory(cli)
if(WARPSCOPE_GUI)
    add_subdirectory(gui)
endif()
