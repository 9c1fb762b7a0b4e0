# A voice takes tens of megabytes, so it is linked into a module, which its process loads for its first sentence.
# Its header needs one of Qt Qml's, which Debian's qt6-speech-dev does not bring along.
find_package(Qt6 QUIET COMPONENTS TextToSpeech) # which in Qt 6.4 needs the CMake files of Qt Qml
if(TARGET Qt6::TextToSpeech)
    sightline_module(speech SOURCES SpeechModule.cpp USES Qt6::TextToSpeech)
else()
    if(NOT WIN32)
        message(WARNING "Qt TextToSpeech was not found, so the window will not speak")
    endif()
    sightline_module(speech SOURCES SystemVoiceModule.cpp USES sightline_voice)
endif()
target_include_directories(sightline-speech PRIVATE ${PROJECT_SOURCE_DIR})
add_dependencies(sightline sightline-speech)
