add_test(NAME Structure.NoFoldersIncludeEachOther COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_folders ${PROJECT_SOURCE_DIR})
add_test(NAME Structure.CheckFindsFaults COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_finds_faults)
set_tests_properties(Structure.NoFoldersIncludeEachOther Structure.CheckFindsFaults PROPERTIES LABELS cpu)
