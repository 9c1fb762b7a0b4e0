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
