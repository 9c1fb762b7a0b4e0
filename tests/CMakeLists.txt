find_package(Qt6 REQUIRED COMPONENTS Test)

if(WIN32)
    # There a program finds its libraries and its parts in its own folder.
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

add_executable(fake_engine hosting/FakeEngine.cpp)
target_link_libraries(fake_engine PRIVATE sightline_notation)
target_link_options(fake_engine PRIVATE $<$<BOOL:${MINGW}>:-static>) # a test copies it away from its libraries

# The tests spend their time in the code under test, so optimising them only slows the build.
add_compile_options(${SIGHTLINE_NO_OPTIMISATION})
# In a unity build g++ takes a test's source for a header, and warns of its local types.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

add_library(test_support STATIC support/Chess.cpp support/StandInSite.cpp support/Suites.cpp support/System.cpp hosting/Engines.cpp)
# The macros of windows.h must stay in their file.
set_source_files_properties(support/System.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(test_support PUBLIC sightline_hosting sightline_pgn Qt6::Network Qt6::Test)
target_compile_definitions(test_support PRIVATE FAKE_ENGINE="$<TARGET_FILE:fake_engine>")
add_dependencies(test_support fake_engine sightline-engine)

# Makes one program of every FOLDER/NAMETest.cpp, each of which CTest runs as FOLDER/NAME with the label FOLDER.
function(sightline_tests program)
    cmake_parse_arguments(ARG "" "" "FOLDERS;SOURCES;USES" ${ARGN})
    add_executable(${program} ${ARG_SOURCES})
    target_link_libraries(${program} PRIVATE test_support ${ARG_USES})
    sightline_describe(${program})
    set_target_properties(${program} PROPERTIES AUTOMOC ON AUTOMOC_EXECUTABLE "${SIGHTLINE_MOC}")
    if(SIGHTLINE_SANITIZE)
        # The linker keeps the first copy of an inline function, and the tests' own are not optimised.
        foreach(library sightline_rules sightline_search sightline_tactics sightline_sight sightline_pgn)
            target_link_libraries(${program} PRIVATE ${library})
            target_link_options(${program} PRIVATE "LINKER:--whole-archive,$<TARGET_FILE:${library}>,--no-whole-archive")
        endforeach()
    endif()
    set(environment QT_QPA_PLATFORM=offscreen XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/data
        XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/config
        SIGHTLINE_TESTS=${CMAKE_CURRENT_SOURCE_DIR}
        SIGHTLINE_GAMES_SERVER=http://127.0.0.1:9 SIGHTLINE_BIN=${PROJECT_BINARY_DIR}/bin)
    foreach(folder ${ARG_FOLDERS})
        file(GLOB files CONFIGURE_DEPENDS ${folder}/*Test.cpp)
        target_sources(${program} PRIVATE ${files})
        foreach(file ${files})
            get_filename_component(suite ${file} NAME_WE)
            string(REGEX REPLACE "Test$" "" name ${folder}/${suite})
            add_test(NAME ${name} COMMAND ${program} ${suite})
            set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 300 ENVIRONMENT "${environment}")
        endforeach()
    endforeach()
endfunction()

# It names the window's Desk, and the documents' tests have another.
set_source_files_properties(storage/Stores.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The tests in the folders linux and windows are for that system alone.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
sightline_tests(core_tests
    FOLDERS ${system} architecture backup cli coach collection document endgames famous game hosting match net notation online pgn platform players
        progress puzzles rules sight storage study tactics training
    SOURCES support/CoreMain.cpp net/Table.cpp storage/Stores.cpp
    USES ${ZSTD_LIBRARY} sightline_document sightline_endgames sightline_net sightline_puzzles sightline_repertoire sightline_study sightline_backup)
sightline_tests(engine_tests FOLDERS engine SOURCES support/CoreMain.cpp engine/Console.cpp USES sightline_protocol)
sightline_tests(ui_tests FOLDERS ui SOURCES support/WindowMain.cpp support/Window.cpp support/Fit.cpp storage/Stores.cpp USES sightline_ui)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME speech/Heard COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/speech/run $<TARGET_FILE:sightline>)
    set_tests_properties(speech/Heard PROPERTIES LABELS speech TIMEOUT 300)
endif()

add_subdirectory(fuzz)

# Each library must link whole with only what it declares, so dependencies point one way.
get_property(libraries GLOBAL PROPERTY SIGHTLINE_LIBRARIES)
foreach(library ${libraries})
    add_executable(layer_${library} support/EmptyMain.cpp)
    target_link_libraries(layer_${library} PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,${library}>)
    add_test(NAME layers/${library} COMMAND layer_${library})
    set_tests_properties(layers/${library} PROPERTIES LABELS layers)
endforeach()
