sightline_library(platform SOURCES FileIdentity.cpp Folders.cpp Handles.cpp Memory.cpp Names.cpp ProcessGroup.cpp USES sightline_parts Qt6::Core)

# Without Qt, for the engine.
sightline_library(parts SOURCES Console.cpp Parts.cpp)
target_compile_definitions(sightline_parts PRIVATE
    SIGHTLINE_BOOK="${SIGHTLINE_BOOK}" SIGHTLINE_TABLEBASES="${SIGHTLINE_TABLEBASES}"
    SIGHTLINE_MODULES="${SIGHTLINE_MODULES}" SIGHTLINE_MODULE_SUFFIX="${CMAKE_SHARED_MODULE_SUFFIX}")

sightline_library(voice SOURCES SystemVoice.cpp USES Qt6::Core $<$<PLATFORM_ID:Windows>:sapi>)

sightline_library(desktop SOURCES Desktop.cpp Speaker.cpp USES sightline_parts Qt6::Gui)
if(WIN32)
    target_link_libraries(sightline_desktop PRIVATE winmm)
elseif(NOT APPLE)
    find_package(Fontconfig REQUIRED)
    find_path(PULSEAUDIO_HEADERS pulse/simple.h REQUIRED)
    target_link_libraries(sightline_desktop PRIVATE Fontconfig::Fontconfig)
    target_include_directories(sightline_desktop SYSTEM PRIVATE ${PULSEAUDIO_HEADERS})
    target_compile_definitions(sightline_desktop PRIVATE SIGHTLINE_FONTCONFIG SIGHTLINE_PULSEAUDIO)
endif()
