find_package(Qt6 REQUIRED COMPONENTS Test)

# One program, with its own main() for the QApplication: GoogleTest checks, and Qt Test clicks and types.
warpscope_gtest(gui_tests . LIBRARIES warpscope_gui Qt6::Test)
if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(gui_tests PRIVATE <QtWidgets> <QTest> <gmock/gmock.h>)
endif()
add_test(NAME Starting.WithNoDisplaySaysSo COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_no_display $<TARGET_FILE:warpscope>)
set_tests_properties(Starting.WithNoDisplaySaysSo PROPERTIES LABELS cpu)
