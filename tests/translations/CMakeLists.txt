find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
add_test(NAME Translations.AreComplete COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${translations})
add_test(NAME Translations.CheckFindsFaults COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_finds_faults)
add_test(NAME Translations.AreUsed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_program $<TARGET_FILE:warpscope>)
set_tests_properties(Translations.AreComplete Translations.CheckFindsFaults Translations.AreUsed PROPERTIES
                     LABELS cpu ENVIRONMENT LUPDATE=$<TARGET_FILE:Qt6::lupdate>)
