# The resources are compiled in, and the programs look for the engine beside themselves.
install(TARGETS sightline sightline-cli sightline-engine)
install(DIRECTORY ../docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR} FILES_MATCHING PATTERN *.md PATTERN *.png)
if(WIN32)
    return() # make-windows adds the rest
endif()

set(id games.sightline.Sightline)
install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${id}.xml)
install(FILES ../resources/icons/sightline.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${id}.svg)
foreach(program sightline sightline-cli)
    install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ${program})
endforeach()
install(FILES copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})

function(install_compressed file folder)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${file}.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    execute_process(COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/${file} OUTPUT_FILE ${packed})
    install(FILES ${packed} DESTINATION ${folder})
endfunction()
foreach(program sightline sightline-cli sightline-engine)
    install_compressed(${program}.6 ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()
install_compressed(changelog ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sightline)
set(CPACK_PACKAGE_CONTACT "Sightline maintainers <maintainers@sightline.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "chess program that shows what a piece can see")
set(CPACK_PACKAGE_DESCRIPTION "Play a friend or the machine, take moves back, and have mistakes explained on
the board. Study famous games, and search PGN files of millions of games.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gaviotatb, qt6-qpa-plugins, libssl3 | libssl3t64")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "stockfish, gnuchess-book, libpulse0, qt6-speech-speechd-plugin | qt6-speech-flite-plugin, speech-dispatcher-espeak-ng, qt6-translations-l10n, qt6-wayland, fonts-inter, fonts-dejavu-core")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
