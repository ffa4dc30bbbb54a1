add_subdirectory(cli)

find_package(muparser REQUIRED)

add_library(editor STATIC)
throng_add_folders(editor
  viewport
  COLD style preview session viewport/qt3d tools panels panels/character panels/grid panels/run
       panels/script app)
# To share the precompiled header, the program needs these libraries' definitions too.
set(private_libraries Qt6::OpenGL Qt6::Svg Qt6::3DCore Qt6::3DRender)
target_link_libraries(editor
  PUBLIC exporters Qt6::Widgets PRIVATE ${private_libraries} muparser::muparser)
set_target_properties(editor PROPERTIES AUTOMOC ON)
throng_precompile(editor
  <QAction> <QBoxLayout> <QIcon> <QLabel> <QMenu> <QMouseEvent> <QPainter> <QTimer> <QToolButton>
  <QTreeWidget> <QWidget>
  OWN <editor/app/actions.h> <editor/session/session.h> <editor/style/widgets.h>
      <model/edit/objects.h>)

add_executable(throng-editor WIN32 app/main.cpp)
target_link_libraries(throng-editor PRIVATE editor samples artwork ${private_libraries})
target_precompile_headers(throng-editor REUSE_FROM editor)
throng_mark_cold(app/main.cpp)
add_dependencies(throng-editor throng-import)
