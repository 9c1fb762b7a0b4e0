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
    if("Qt6::Widgets" IN_LIST ARG_USES)
        target_precompile_headers(${target} PRIVATE ${SIGHTLINE_WIDGET_HEADERS})
    elseif(ARG_MOC AND NOT ARG_HOT)
        target_precompile_headers(${target} REUSE_FROM core_headers)
    endif()
    set_property(GLOBAL APPEND PROPERTY SIGHTLINE_LIBRARIES ${target})
endfunction()

# sightline_program(NAME [HOT] SOURCES ... USES ...) makes build/bin/NAME.
function(sightline_program name)
    cmake_parse_arguments(ARG "HOT" "" "SOURCES;USES" ${ARGN})
    add_executable(${name} ${ARG_SOURCES})
    target_link_libraries(${name} PRIVATE ${ARG_USES})
    if(NOT ARG_HOT)
        target_compile_options(${name} PRIVATE ${SIGHTLINE_LIGHT_OPTIMISATION})
    endif()
    target_compile_definitions(${name} PRIVATE SIGHTLINE_VERSION="${PROJECT_VERSION}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endfunction()

# sightline_embed(TARGET FOLDER) compiles resources/FOLDER into the target, as ":/FOLDER/...".
function(sightline_embed target folder)
    set(base ${PROJECT_SOURCE_DIR}/resources)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${base}/${folder}/*)
    qt_add_resources(${target} ${folder} PREFIX / BASE ${base} FILES ${files} OPTIONS --no-compress)
endfunction()

# Adds every folder directly below PARENT that has a CMakeLists.txt.
function(sightline_add_subfolders parent)
    file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
    foreach(list ${lists})
        get_filename_component(folder ${list} DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endfunction()
