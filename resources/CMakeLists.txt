# The tables, recordings, examples and compiled loops are compiled in, so that the programs run with no data
# files beside them.
foreach(folder tables recordings snippets loops examples listings)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*)
    set(entries "")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        file(READ ${file} text)
        string(APPEND entries "{\"${name}\", R\"text(${text})text\"sv},\n")
    endforeach()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/embedded_${folder}.inc CONTENT "@entries@" @ONLY)
endforeach()

# Gives a Windows program its icon, version information and manifest.
function(describe_program program description)
    if(WIN32)
        set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
        configure_file(${folder}/windows/program.rc.in ${program}.rc @ONLY)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
        # Microsoft's linker would add a second manifest.
        target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
    endif()
endfunction()
