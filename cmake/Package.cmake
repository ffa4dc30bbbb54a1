# What is installed beside the runtime, and the Debian package of it all.
install(TARGETS throng throng-editor throng-import)

set(data_folder "${CMAKE_INSTALL_DATADIR}/throng")
install(DIRECTORY resources/samples resources/schemas exporters/hosts/examples
  DESTINATION "${data_folder}" REGEX "/examples/CMakeLists.txt$" EXCLUDE)
install(DIRECTORY exporters/hosts/csharp DESTINATION "${data_folder}/bindings")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/throng")
install(FILES README.md CHANGELOG.md LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/throng")
throng_install_licences("${CMAKE_INSTALL_DATADIR}/doc/throng/licences")
install(FILES resources/desktop/throng-editor.desktop
  DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES resources/desktop/throng.svg
  DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES resources/desktop/throng.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME throng)
set(CPACK_PACKAGE_CONTACT "The Throng contributors")
set(CPACK_PACKAGE_DESCRIPTION
  "Lay out a crowd, watch it in 3D, and export a pack that a game plays through a small C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# What is loaded at run time, and so is not found by the scan of libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "qt6-qpa-plugins, qt6-image-formats-plugins, libgl1-mesa-dri, fonts-inter")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()
include(CPack)
