find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport)
find_package(Qt6Svg QUIET)
# Its programs run on the machine that builds, which in a cross-build has another Qt.
find_package(Qt6LinguistTools REQUIRED)
find_package(QCustomPlotQt6 REQUIRED)

# Everything but main() is a library, so that the tests drive the same window.
file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.hpp */*/*.cpp */*/*.hpp)
add_library(warpscope_gui STATIC ${sources})
set_target_properties(warpscope_gui PROPERTIES AUTOMOC ON)
target_link_libraries(warpscope_gui PUBLIC warpscope_core Qt6::Widgets
                      PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6::Svg> Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_compile_definitions(warpscope_gui PUBLIC WARPSCOPE_HAS_SVG=$<BOOL:${Qt6Svg_FOUND}>)
# The window spends its time in Qt and in the core, and further optimising would only lengthen its build.
target_compile_options(warpscope_gui PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>)
set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(warpscope_gui artwork PREFIX / BASE ${resources}
                 FILES ${resources}/icons/warpscope.svg ${resources}/icons/warpscope.png)
file(GLOB lessons CONFIGURE_DEPENDS ${resources}/lessons/*.lesson ${resources}/lessons/*.course)
qt_add_resources(warpscope_gui lessons PREFIX / BASE ${resources} FILES ${lessons} ${resources}/glossary.txt)
qt_add_resources(warpscope_gui style PREFIX / FILES style/widgets.qss)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(warpscope_gui TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(warpscope_gui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
# A unity build reads Qt's headers only a few times, and clang-tidy cannot use GCC's precompiled ones.
if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(warpscope_gui PRIVATE <QtWidgets>)
endif()

add_executable(warpscope WIN32 main.cpp)
describe_program(warpscope WarpScope)
target_link_libraries(warpscope PRIVATE warpscope_gui warpscope_kernels)

install(TARGETS warpscope)
