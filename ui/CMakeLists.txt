add_subdirectory(art)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/ui/art/")
sightline_library(ui MOC
    SOURCES ${sources}
    USES sightline_art sightline_desktop sightline_document sightline_endgames sightline_net sightline_puzzles sightline_repertoire
        sightline_backup sightline_study Qt6::Concurrent Qt6::PrintSupport Qt6::Widgets)
sightline_embed(sightline_ui sounds)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.po)
foreach(catalogue ${catalogues})
    get_filename_component(language ${catalogue} NAME_WE)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${language}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND Qt6::lconvert -target-language ${language} -o ${compiled} ${catalogue} DEPENDS ${catalogue})
    list(APPEND translations ${compiled})
endforeach()
qt_add_resources(sightline_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
list(FILTER manual EXCLUDE REGEX /architecture.md$)
qt_add_resources(sightline_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(sightline_ui pictures PREFIX /manual BASE ${PROJECT_SOURCE_DIR} OPTIONS --no-compress FILES ${pictures})
