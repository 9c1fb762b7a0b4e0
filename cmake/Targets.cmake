# sightline_library(NAME [MOC] [HOT] SOURCES ... USES ...) makes the static library sightline_NAME. Only a HOT one is
# fully optimised: the others spend their time inside Qt, on the disk or waiting for an engine.
function(sightline_library name)
    cmake_parse_arguments(ARG "MOC;HOT" "" "SOURCES;USES" ${ARGN})
    set(target sightline_${name})
    add_library(${target} STATIC ${ARG_SOURCES})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${ARG_USES})
    set_target_properties(${target} PROPERTIES AUTOMOC ${ARG_MOC} AUTOMOC_EXECUTABLE "${SIGHTLINE_MOC}"
        POSITION_INDEPENDENT_CODE ON)
    # Lets the compiler inline across a library although its code is position-independent.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-semantic-interposition>)
    if(NOT ARG_HOT)
        target_compile_options(${target} PRIVATE ${SIGHTLINE_LIGHT_OPTIMISATION})
    endif()
    if(SIGHTLINE_QUICK_BUILD AND "Qt6::Widgets" IN_LIST ARG_USES)
        target_precompile_headers(${target} PRIVATE ${SIGHTLINE_WIDGET_HEADERS})
    elseif(SIGHTLINE_QUICK_BUILD AND ARG_MOC AND NOT ARG_HOT)
        target_precompile_headers(${target} REUSE_FROM core_headers)
    endif()
    set_property(GLOBAL APPEND PROPERTY SIGHTLINE_LIBRARIES ${target})
endfunction()

# sightline_program(NAME [HOT] [WINDOW] SOURCES ... USES ...) makes build/bin/NAME. One with a WINDOW opens no console.
function(sightline_program name)
    cmake_parse_arguments(ARG "HOT;WINDOW" "" "SOURCES;USES" ${ARGN})
    add_executable(${name} ${ARG_SOURCES})
    target_link_libraries(${name} PRIVATE ${ARG_USES})
    if(NOT ARG_HOT)
        target_compile_options(${name} PRIVATE ${SIGHTLINE_LIGHT_OPTIMISATION})
    endif()
    target_compile_definitions(${name} PRIVATE SIGHTLINE_VERSION="${PROJECT_VERSION}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin WIN32_EXECUTABLE ${ARG_WINDOW})
    sightline_describe(${name})
endfunction()

# On Windows, gives a program the icon, the version and the manifest that makes its file names UTF-8.
function(sightline_describe program)
    if(WIN32)
        if(SIGHTLINE_ICON) # an .ico file, which packaging/make-windows draws
            set(icon_line "IDI_ICON1 ICON \"${SIGHTLINE_ICON}\"")
        endif()
        configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in ${program}.rc @ONLY)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
        target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
    endif()
endfunction()

# sightline_module(NAME SOURCES ... USES ...) makes and installs the module that modulePath("NAME") finds.
function(sightline_module name)
    cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
    add_library(sightline-${name} MODULE ${ARG_SOURCES})
    target_link_libraries(sightline-${name} PRIVATE ${ARG_USES})
    set_target_properties(sightline-${name} PROPERTIES
        PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/${SIGHTLINE_MODULES})
    install(TARGETS sightline-${name} DESTINATION ${SIGHTLINE_INSTALL_MODULEDIR})
endfunction()

# sightline_embed(TARGET FOLDER) compiles resources/FOLDER into the target, as ":/FOLDER/...".
function(sightline_embed target folder)
    set(base ${PROJECT_SOURCE_DIR}/resources)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${base}/${folder}/*)
    qt_add_resources(${target} ${folder} PREFIX / BASE ${base} FILES ${files} OPTIONS --no-compress)
endfunction()

# sightline_embed_bytes(TARGET NAME FILE) compiles the file into the target as the array NAME, without Qt.
function(sightline_embed_bytes target name file)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set(script ${PROJECT_SOURCE_DIR}/cmake/BytesAsCode.cmake)
    add_custom_command(OUTPUT ${source} DEPENDS ${file} ${script}
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DFROM=${CMAKE_CURRENT_SOURCE_DIR}/${file} -DTO=${source} -P ${script})
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Adds every folder directly below PARENT that has a CMakeLists.txt.
function(sightline_add_subfolders parent)
    file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
    foreach(list ${lists})
        get_filename_component(folder ${list} DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endfunction()
