# What makes the build quicker and changes nothing in the programs. The project builds without any of it.

# Most of the compiler's time goes into headers, so files are compiled in batches.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "Sources in a batch")

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without the first setting ccache refuses precompiled headers. The second saves reading each file twice.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 ${CCACHE_PROGRAM})
endif()

if(CMAKE_HOST_UNIX)
    get_target_property(moc Qt6::moc LOCATION)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/quick-moc.in quick-moc @ONLY)
    set(SIGHTLINE_MOC ${PROJECT_BINARY_DIR}/quick-moc)
endif()

# The headers of Qt and the standard library take longer to read than most of our files do, so they are compiled once.
set(SIGHTLINE_CORE_HEADERS
    <algorithm> <chrono> <deque> <functional> <map> <memory> <mutex> <optional> <ranges> <set> <span> <vector>
    <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QPointer> <QRandomGenerator>
    <QRegularExpression> <QTimer>)
set(SIGHTLINE_WIDGET_HEADERS ${SIGHTLINE_CORE_HEADERS}
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFutureWatcher> <QGraphicsView> <QHeaderView> <QKeyEvent>
    <QLabel> <QLineEdit> <QMenu> <QPainter> <QPushButton> <QStyleOption> <QToolButton> <QtConcurrentRun>)

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # Or ccache would find the header changed each time.
    add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
endif()

file(CONFIGURE OUTPUT NoCode.cpp CONTENT "")
add_library(core_headers OBJECT ${PROJECT_BINARY_DIR}/NoCode.cpp)
target_link_libraries(core_headers PRIVATE Qt6::Core)
target_precompile_headers(core_headers PRIVATE ${SIGHTLINE_CORE_HEADERS})
target_compile_options(core_headers PRIVATE ${SIGHTLINE_LIGHT_OPTIMISATION})
set_target_properties(core_headers PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
