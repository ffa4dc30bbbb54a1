add_subdirectory(cli)

throng_add_library(editor
  style preview session viewport viewport/qt3d tools panels panels/character panels/grid
  panels/run panels/script app)
target_link_libraries(editor
  PUBLIC exporters Qt6::Widgets Qt6::OpenGLWidgets
  PRIVATE Qt6::Svg Qt6::3DCore Qt6::3DRender)
set_target_properties(editor PROPERTIES AUTOMOC ON)
target_precompile_headers(editor PRIVATE ${THRONG_COMMON_HEADERS}
  <QAction> <QBoxLayout> <QIcon> <QLabel> <QMenu> <QPainter> <QTimer> <QToolButton> <QWidget>
  <condition_variable> <thread>)

add_executable(throng-editor WIN32 app/main.cpp)
target_link_libraries(throng-editor PRIVATE editor samples artwork)
add_dependencies(throng-editor throng-import)
